"""Explains the routes of a question or of a list of measures, whichever it is given."""

from datetime import date
from typing import TYPE_CHECKING

from workbench.errors import AccessDenied, QueryError
from workbench.language.understanding import understand
from workbench.query import Engine, Query, discovery
from workbench.query.plan import read_terms
from workbench.query.query import Names

if TYPE_CHECKING:
    import pandas as pd


def explain(engine: Engine, asked: Names, by: Names, today: date) -> "pd.DataFrame":
    if not isinstance(asked, str) or by is not None or _is_a_measure(engine, asked):
        return discovery.explain(engine, Query.of(asked, by))
    reading = understand(asked, engine, today=today)
    if not (reading.query or reading.unknown_measures):
        raise (AccessDenied if reading.status == "refused" else QueryError)(reading.message)
    return discovery.explain(engine, reading.query, reading.unknown_measures)


def _is_a_measure(engine: Engine, text: str) -> bool:
    try:
        read_terms(engine.registry, Query.of(text))
    except QueryError:
        return False
    return True
