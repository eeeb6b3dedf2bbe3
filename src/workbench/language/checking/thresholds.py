"""A limit such as "below 90%" passes only as the query's own threshold, said of the rows that it kept."""

from workbench.language.checking.claims import Claim
from workbench.language.checking.facts import Facts, Unfounded
from workbench.language.checking.keys import find_key
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.numbers import Number, fits

_OPERATORS = {"up": ">", "down": "<", "at_least": ">=", "at_most": "<=", "flat": "="}


def check_threshold(claim: Claim, number: Number, comparison: Mention, facts: Facts) -> None:
    operator = _OPERATORS.get(comparison.meaning, "")
    if not any(_is_bound_of(name, operator, claim, number, facts) for name in facts.query.having):
        raise Unfounded(f"follows “{comparison.text}”, so it is a limit, and the query has no such threshold.")
    if not _is_of_kept_rows(claim, claim.sentence, facts):
        raise Unfounded("is the query's threshold, but isn't said of the rows that pass it.")


def _is_bound_of(name: str, operator: str, claim: Claim, number: Number, facts: Facts) -> bool:
    heading, bound = facts.heading(name), facts.query.having[name].get(operator)
    measures = {m.meaning for m in claim.measures} or (set(facts.columns) if len(facts.columns) == 1 else set())
    qualifiers = of_kind(claim.words, "share", "window", "earlier", *(["direction"] if heading.is_change else []))
    return (
        number.value is not None
        and float(number.value) == bound
        and (heading.measure or heading.name) in measures
        and bool(heading.suffix) == bool(qualifiers)
        and (not number.unit or fits(number.unit, heading.unit))
    )


def _is_of_kept_rows(claim: Claim, sentence: Sentence, facts: Facts) -> bool:
    by = facts.query.by
    is_of_rows = any(m.word in ("rows", "those", "threshold") or m.meaning in by for m in sentence)
    if not (is_of_rows or not by or claim.names.keys() & set(by)) or of_kind(sentence, "all", "each"):
        return False
    # Each value of a list is a row, or the result wouldn't know it.
    key, _ = find_key({n: said[:1] if n in by else said for n, said in claim.names.items()}, claim, facts)
    return bool(facts.rows(key)) != bool(of_kind(sentence, "negation"))
