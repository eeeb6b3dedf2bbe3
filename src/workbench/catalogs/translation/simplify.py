"""Says in plainer SQL what DuckDB has shorthands for, so that each warehouse has fewer forms to translate."""

from sqlglot import exp
from sqlglot.errors import OptimizeError
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify

from workbench.errors import QueryError

_TYPES = {
    "text": "TEXT",
    "integer": "BIGINT",
    "number": "DECIMAL",
    "boolean": "BOOLEAN",
    "date": "DATE",
    "timestamp": "TIMESTAMPNTZ",
    "timestamptz": "TIMESTAMPTZ",
}
_DATE_PARTS: dict[type, str] = {
    exp.Year: "YEAR",
    exp.Quarter: "QUARTER",
    exp.Month: "MONTH",
    exp.Week: "WEEK",
    exp.WeekOfYear: "WEEK",
    exp.Day: "DAY",
    exp.DayOfMonth: "DAY",
    exp.DayOfYear: "DOY",
    exp.DayOfWeek: "DOW",
    exp.DayOfWeekIso: "ISODOW",
    exp.Hour: "HOUR",
    exp.Minute: "MINUTE",
    exp.Second: "SECOND",
}


def simplify(tree: exp.Query) -> exp.Expr:
    """The same statement, in which every column names its table and every node has its type where that is known."""
    for step in (_usual_name, _quantile, _without_filter):
        # Deepest first, so that a step finds its inner parts done.
        for node in reversed(list(tree.find_all(exp.Func, exp.WithinGroup, exp.Filter, exp.IgnoreNulls))):
            if (plainer := step(node)) is not node:
                node.replace(plainer)
    if any(not column.table for column in tree.find_all(exp.Column)):
        # In GoogleSQL an alias or a table hides a column of the same name.
        dialect = "duckdb, normalization_strategy = case_sensitive"
        try:
            qualify(tree, dialect=dialect, validate_qualify_columns=False, allow_partial_qualification=True)
        except OptimizeError as error:
            raise QueryError(f"The SELECT failed. {error}") from None
    for column in tree.find_all(exp.Column):
        if kind := _TYPES.get(column.meta.get("kind", "")):
            column.type = exp.DataType.build(kind)
    # A cast has its type already, so sqlglot wouldn't look inside it.
    for cast in tree.find_all(exp.Cast):
        annotate_types(cast.this, dialect="duckdb", overwrite_types=False)
    return annotate_types(tree, dialect="duckdb", overwrite_types=False)


def _usual_name(node: exp.Expr) -> exp.Expr:
    if part := _DATE_PARTS.get(type(node)):
        return exp.Extract(this=exp.var(part), expression=node.this)
    match node, node.name.lower() if isinstance(node, exp.Anonymous) else "", node.expressions:
        case _, "date_part" | "datepart", [exp.Literal() as unit, moment]:
            return exp.Extract(this=exp.var(unit.name.upper()), expression=moment)
        case _, "isoyear", [moment]:
            return exp.Extract(this=exp.var("ISOYEAR"), expression=moment)
        case _, "mean", [value]:
            return exp.Avg(this=value)
        case exp.Dayname() | exp.Monthname(), _, _:
            code = "%A" if isinstance(node, exp.Dayname) else "%B"
            return exp.TimeToStr(this=node.this, format=exp.Literal.string(code))
        case exp.DateAdd(expression=exp.Interval()), _, _:
            return exp.paren(exp.Add(this=node.this, expression=node.expression), copy=False)
        case exp.IgnoreNulls(this=exp.AnyValue() as call), _, _:
            return exp.Min(this=call.this)
        case exp.Count(this=None), _, _:
            return exp.Count(this=exp.Star())
        case exp.Count(this=exp.Distinct(expressions=[exp.Tuple() as several])), _, _:
            several.replace(exp.Struct(expressions=several.expressions))
    return node


def _quantile(node: exp.Expr) -> exp.Expr:
    """Every quantile becomes a call with the value and the fraction."""
    match node:
        case exp.Median():
            return exp.PercentileCont(this=node.this, expression=exp.Literal.number(0.5))
        case exp.Quantile() if not isinstance(node, exp.ApproxQuantile):
            return exp.PercentileDisc(this=node.this, expression=node.args["quantile"])
        case exp.WithinGroup(this=exp.PercentileCont() | exp.PercentileDisc() as call):
            ordered = node.expression.expressions[0]
            quantile = type(call)(this=ordered.this, expression=call.this)
            quantile.meta["descending"] = bool(ordered.args.get("desc"))
            return quantile
    return node


def _without_filter(node: exp.Expr) -> exp.Expr:
    """Every aggregate that is translated skips NULLs, so a row that fails its FILTER can give it one."""
    if not isinstance(node, exp.Filter):
        return node
    call: exp.Expr = node.this
    value = call.this
    while isinstance(value, exp.Order | exp.Distinct):
        value = value.this or value.expressions[0]
    if isinstance(value, exp.Expr):
        kept = exp.Literal.number(1) if isinstance(value, exp.Star) else value.copy()
        value.replace(exp.case().when(node.expression.this, kept))
    return call
