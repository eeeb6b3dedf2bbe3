"""One answer as the history keeps it: who asked what, the figures, and all that they rested on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from workbench.agents import typed_json
from workbench.agents.definitions import Definition, definitions
from workbench.present.figures import Heading
from workbench.query import Result
from workbench.query.plan import read_terms

STORED_FIGURES = 10_000
# In place of a key's name, for a formula that the question itself gave.
AD_HOC = "asked"


@dataclass(frozen=True)
class Table:
    """The `by` columns and then the figures. If it isn't whole, a row that it lacks may exist all the same."""

    by: Sequence[str]
    columns: Mapping[str, Sequence[Any]]
    is_whole: bool = True

    @classmethod
    def of(cls, result: Result) -> "Table":
        query = result.query
        return cls(query.by, result.columns, not query.having and query.limit is None)

    def figures(self, name: str, by: Sequence[str]) -> dict[tuple[Any, ...], Any]:
        return dict(zip(zip(*(self.columns[group] for group in by), strict=True), self.columns[name], strict=True))

    def shortened(self) -> "Table":
        most = STORED_FIGURES // max(len(self.columns), 1)
        if all(len(column) <= most for column in self.columns.values()):
            return self
        return Table(self.by, {name: column[:most] for name, column in self.columns.items()}, is_whole=False)


@dataclass(repr=False)
class Entry:
    id: str = ""
    time: datetime | None = None
    session: str = ""
    question: str = ""
    status: str = "answered"
    text: str = ""
    asked_by: str = ""
    team: str = ""
    approved_by: str | None = None
    cost: dict[str, Any] = field(default_factory=dict)
    # The keywords of `Workbench.query`. This and the rest are empty if nothing was computed.
    query: dict[str, Any] = field(default_factory=dict)
    total: dict[str, Any] = field(default_factory=dict)
    headings: dict[str, Heading] = field(default_factory=dict)
    table: Table = field(default_factory=lambda: Table((), {}))
    # The same measures period by period, where the question didn't ask for that and it could be had for nothing.
    periods: Table | None = None
    # What the periods rest on, which takes in the calendar even if the question had no dates.
    period_definitions: dict[str, dict[str, Definition]] = field(default_factory=dict)
    definitions: dict[str, dict[str, Definition]] = field(default_factory=dict)
    row_filters: list[dict[str, Any]] = field(default_factory=list)
    # For each team, the warehouse logins that read its rows, where they aren't just the asker's name.
    logins: dict[str, list[str]] = field(default_factory=dict)
    withheld: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(
        cls, result: Result, home: Path, from_owner: Callable[[str], Mapping[str, str] | None] = lambda measure: None
    ) -> "Entry":
        query, registry, asker = result.query, result.registry, result.asker
        groups = {*query.by, *query.where, *(kept.dimension for kept in result.row_filters)}
        groups |= {"day"} if query.start or query.end else set()
        shown, _ = read_terms(registry, query)
        rested_on: dict[str, dict[str, Definition]] = {}
        for text, term in zip(query.measures, shown, strict=True):
            found = rested_on[term.name] = {term.name: Definition(f"{AD_HOC}:{text}", text)} if term.formula else {}
            for measure in term.measures:
                found |= definitions(registry, home, asker.team, measure, groups, from_owner)
        logins: dict[str, set[str]] = {}
        for ran in result.evidence:
            if ran.identity.casefold() != asker.user.casefold():
                logins.setdefault(ran.team, set()).add(ran.identity)
        return cls(
            asked_by=asker.user,
            team=asker.team,
            query=query.arguments,
            total=result.total,
            headings=result.headings,
            table=Table.of(result),
            definitions=rested_on,
            row_filters=[asdict(kept) | {"values": list(kept.values)} for kept in result.row_filters],
            logins={team: sorted(names) for team, names in logins.items()},
            withheld={name: str(error) for name, error in result.withheld.items()},
        )

    @property
    def routes(self) -> dict[str, str]:
        return {name: heading.route for name, heading in self.headings.items()}

    @property
    def rows(self) -> list[dict[str, Any]]:
        columns = self.table.columns
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def to_json(self) -> str:
        periods = self.periods and self.periods.shortened()
        return typed_json.dumps(replace(self, table=self.table.shortened(), periods=periods))

    @classmethod
    def from_json(cls, text: str) -> "Entry":
        stored = typed_json.loads(text)
        nested = {
            "headings": {name: Heading(**heading) for name, heading in stored["headings"].items()},
            "table": Table(**stored["table"]),
            "periods": stored["periods"] and Table(**stored["periods"]),
        }
        for key in ("definitions", "period_definitions"):
            nested[key] = {
                name: {item: Definition(**definition) for item, definition in items.items()}
                for name, items in stored[key].items()
            }
        return cls(**stored | nested)

    def __repr__(self) -> str:
        when = f"{self.time.astimezone():%Y-%m-%d %H:%M}, " if self.time else ""
        approval = f" (approved by {self.approved_by})" if self.approved_by else ""
        return f"{when}{self.asked_by} asked{approval}: {self.question}\n{self.text}"
