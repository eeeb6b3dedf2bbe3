"""The names in a query: a measure, a measure with a suffix, or an ad hoc formula of those."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sqlglot import exp

from workbench import limits
from workbench.errors import QueryError, unknown
from workbench.present.figures import Heading
from workbench.registry import Registry
from workbench.registry.formulas import parse_formula, reference, references

# For each suffix, how its column is labelled and the window that it reads besides the present one.
SUFFIXES = {
    "previous": ("previous {}", "previous"),
    "year_ago": ("{} a year ago", "year_ago"),
    "change": ("change in {}", "previous"),
    "change_pct": ("percent change in {}", "previous"),
    "year_change": ("year-on-year change in {}", "year_ago"),
    "year_change_pct": ("year-on-year percent change in {}", "year_ago"),
    "running": ("running {}", "running"),
    "share": ("share of {}", "now"),
}


@dataclass(frozen=True)
class Reference:
    measure: str
    suffix: str = ""

    @property
    def window(self) -> str:
        return SUFFIXES[self.suffix][1] if self.suffix in SUFFIXES else self.suffix or "now"


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    references: dict[str, Reference]
    formula: exp.Expr | None = None

    @property
    def measures(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(named.measure for named in self.references.values()))

    def heading(self, registry: Registry, route: str, home: str, grain: str = "period") -> Heading:
        if self.formula:
            return Heading(self.name, self.name.replace("_", " "), "", 2, route, home)
        name, suffix = self.references[self.name].measure, self.references[self.name].suffix
        measure, label = registry.measures[name], registry.label(name)
        unit, decimals = measure.unit, measure.decimals
        if suffix in SUFFIXES:
            label = SUFFIXES[suffix][0].format(label)
        elif suffix:
            label = f"rolling {suffix.removeprefix('rolling_')}-{registry.label(grain)} {label}"
        if suffix == "share" or suffix.endswith("_pct"):
            unit, decimals = "%", 1
        elif suffix.endswith("change") and unit == "%":
            unit = "points"
        return Heading(self.name, label, unit, decimals, route, measure.owner, name, suffix, measure.better)


@lru_cache(maxsize=4096)
def parse_term(text: str, registry: Registry) -> Term:
    """Read "sales", "sales.change", "sales / orders" or "basket = sales / orders"."""
    if re.fullmatch(r"[\w. ]*", text):
        return Term(text, {text: _reference(text, registry)})
    named = re.fullmatch(r"(\w+)\s*=(?!=)(.+)", text, re.DOTALL)
    name, formula = (named[1], parse_formula(named[2])) if named else (text, parse_formula(text))
    if name in registry.measures or name in registry.dimensions:
        raise QueryError(f"{name!r} is already in the registry. Give the formula another name.")
    return Term(name, {other: _reference(other, registry) for other in references(formula)}, formula)


def _reference(text: str, registry: Registry) -> Reference:
    measure, dot, suffix = text.partition(".")
    if measure in registry.dimensions:
        raise QueryError(f"{measure!r} is a dimension, not a measure. Put it in `by` or `where`.")
    if measure not in registry.measures:
        raise QueryError(unknown("measure", measure, registry.measures))
    if rolling := re.fullmatch(r"rolling_([0-9]+)", suffix):
        if len(rolling[1]) > 9 or not 1 <= int(rolling[1]) <= limits.ROLLING_PERIODS:
            raise QueryError(f"A rolling window has from 1 to the limit of {limits.ROLLING_PERIODS:,} periods.")
    elif "." in suffix:
        raise QueryError(f"{text!r} has several suffixes, and a measure takes one.")
    elif dot and suffix not in SUFFIXES:
        raise QueryError(unknown("suffix", suffix, [*SUFFIXES, "rolling_4"]))
    if suffix == "share":
        check_share(registry, measure)
    return Reference(measure, suffix)


def check_share(registry: Registry, measure: str) -> None:
    if not has_share(registry, measure):
        raise QueryError(f"{measure} has no share: it is a ratio, an average or the like, and not a part of its total.")


@lru_cache(maxsize=4096)
def has_share(registry: Registry, measure: str) -> bool:
    """Whether a measure is an amount or a count. For one defined elsewhere, its owner has the last word."""
    entry = registry.measures[measure]
    if not (entry.sql or entry.formula):
        return entry.unit != "%"

    def is_amount(node: exp.Expr) -> bool:
        if isinstance(node, exp.Column):
            return bool(entry.formula) and has_share(registry, reference(node))
        if isinstance(node, exp.Paren | exp.Neg | exp.Filter | exp.Round | exp.Cast | exp.Coalesce | exp.Nullif):
            return is_amount(node.this)
        if isinstance(node, exp.Add | exp.Sub):
            return is_amount(node.left) and is_amount(node.right)
        if isinstance(node, exp.Mul | exp.Div):
            scaled = is_constant(node.right) and is_amount(node.left)
            return scaled or (isinstance(node, exp.Mul) and is_constant(node.left) and is_amount(node.right))
        return isinstance(node, exp.Sum | exp.Count | exp.CountIf | exp.ApproxDistinct)

    def is_constant(node: exp.Expr) -> bool:
        return not node.find(exp.Column, exp.AggFunc)

    return is_amount(registry.definition(measure))
