"""The rules that BigQuery and Databricks share, and the gaps that each fills with its own spelling."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from sqlglot import ErrorLevel, exp
from sqlglot.errors import UnsupportedError

from workbench.catalogs.dialects import is_bound
from workbench.errors import QueryError

# sqlglot's own translation of these is right on both warehouses. tests/warehouses compares each with DuckDB.
_AGREE = {
    exp.Count, exp.Sum, exp.Min, exp.Max, exp.LogicalAnd, exp.LogicalOr, exp.Stddev, exp.StddevPop,
    exp.StddevSamp, exp.Variance, exp.VariancePop, exp.Corr, exp.CovarPop, exp.CovarSamp,
    exp.And, exp.Or, exp.Case, exp.If, exp.Coalesce, exp.Nullif, exp.Exists,
    exp.Abs, exp.Sign, exp.Floor, exp.Ceil, exp.Round,
    exp.Lower, exp.Upper, exp.Trim, exp.Length, exp.Left, exp.Right, exp.Substring, exp.StrPosition, exp.Replace,
    exp.Pad, exp.StartsWith, exp.EndsWith, exp.RegexpLike, exp.LastDay, exp.DateFromParts, exp.CurrentDate,
    exp.RowNumber, exp.Rank, exp.DenseRank, exp.Ntile, exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue,
}  # fmt: skip
_DUCKDB_ONLY = (exp.Bracket, exp.Pivot, exp.TableSample, exp.WithinGroup, exp.Collate, exp.SimilarTo, exp.Glob)
_MONTHS = {"MONTH": 1, "QUARTER": 3, "YEAR": 12}
_CLOCK = ("HOUR", "MINUTE", "SECOND")
_UNITS = (*_MONTHS, "WEEK", "DAY", *_CLOCK)
_LONGEST_TEXT = 1_000_000


class Writer(ABC):
    dialect: ClassVar[str]
    title: ClassVar[str]
    # The engine's spelling of each small step that the rules are made of.
    forms: ClassVar[Mapping[str, str]]

    def write(self, node: exp.Expr) -> str:
        def translated(part: exp.Expr) -> exp.Expr:
            text = self.rule(part)
            return part if text is None else exp.Var(this=text)

        try:
            text = node.transform(translated).sql(self.dialect, copy=False, unsupported_level=ErrorLevel.RAISE)
        except UnsupportedError as error:
            raise self.refusal(f"this SQL ({str(error).splitlines()[0]})") from None
        if len(text) > _LONGEST_TEXT:
            raise QueryError(f"The statement for {self.title} passes the limit of {_LONGEST_TEXT:,} characters.")
        return text

    def rule(self, node: exp.Expr) -> str | None:
        """A node's text, which needs no brackets around it, or None to leave the node to sqlglot."""
        if is_bound(node):
            parameter, *types = node.this.expressions
            cells = (self.cast(self.form("cell", str(i)), kind.name) + f" AS c{i}" for i, kind in enumerate(types))
            return f"(SELECT {', '.join(cells)} FROM {self.form('rows', parameter)}) AS {node.alias}"
        text = self._aggregate(node) or self._number(node) or self._date(node) or self._text(node)
        is_foreign = isinstance(node, exp.Func) and type(node) not in _AGREE
        if text is None and (is_foreign or isinstance(node, _DUCKDB_ONLY)):
            raise self.refusal(node.sql("duckdb").partition("(")[0][:60] if is_foreign else node.key.upper())
        if isinstance(node, exp.Join) and (node.method in ("ASOF", "POSITIONAL")):
            raise self.refusal(f"{node.method} JOIN")
        return text

    @abstractmethod
    def quantile(self, node: exp.PercentileCont | exp.PercentileDisc, value: exp.Expr, *, is_distinct: bool) -> str:
        """An exact quantile."""

    @abstractmethod
    def formatted(self, moment: str, pattern: str) -> str:
        """What `strftime` gives."""

    def form(self, name: str, *parts: exp.Expr | str) -> str:
        if name not in self.forms:
            raise self.refusal(name)
        return self.forms[name].format(*(part if isinstance(part, str) else self.operand(part) for part in parts))

    def operand(self, node: exp.Expr) -> str:
        is_loose = isinstance(node, exp.Binary | exp.Unary | exp.Predicate) and not isinstance(node, exp.Paren)
        return f"({self.write(node)})" if is_loose else self.write(node)

    def cast(self, value: exp.Expr | str, to: str) -> str:
        kind = exp.DataType.build(to, "duckdb")
        if not isinstance(value, str) and value.is_type(kind.this):
            return self.operand(value)
        return f"CAST({value if isinstance(value, str) else self.write(value)} AS {kind.sql(self.dialect)})"

    def refusal(self, what: str) -> QueryError:
        return QueryError(
            f"{self.title} has no exact match for {what}, so its figures could differ. "
            "Write it with other functions, or compute it in a column of the table."
        )

    def _aggregate(self, node: exp.Expr) -> str | None:
        is_distinct = isinstance(node.this, exp.Distinct)
        value, distinct = (node.this.expressions[0], "DISTINCT ") if is_distinct else (node.this, "")
        match node:
            case exp.PercentileCont() | exp.PercentileDisc() if node.expression and node.expression.is_number:
                return self.quantile(node, value, is_distinct=is_distinct)
            case exp.Sum() | exp.Avg() if value.is_type("boolean"):
                return f"{node.sql_name()}({distinct}{self.cast(value, 'BIGINT')})"
            case exp.CountIf():
                return f"SUM({distinct}{self.cast(value, 'BIGINT')})"
            case exp.Avg():
                return f"AVG({distinct}{self._float(value)})"
            case exp.ArgMax() | exp.ArgMin() if not node.args.get("count"):
                chosen = self.operand(value)
                order = f"IF({chosen} IS NULL, NULL, {self.write(node.expression)})"
                return self.form("chosen by", chosen, order, "MAX" if isinstance(node, exp.ArgMax) else "MIN")
            case exp.Struct() if node.find_ancestor(exp.Count):
                return self.form("several", ", ".join(map(self.write, node.expressions)))
        return None

    def _number(self, node: exp.Expr) -> str | None:
        match node:
            case exp.IntDiv() if _is_whole(node.this) and _is_whole(node.expression):
                return self.form("quotient", node.this, node.expression)
            case exp.IntDiv():
                raise self.refusal("// on values that may not be integers")
            case exp.Div():
                # Both warehouses would round a quotient of decimals to a few places.
                return f"({self._float(node.this)} / {self.operand(node.expression)})"
            case exp.Sqrt() | exp.Ln() | exp.Exp() | exp.Pow():
                # BigQuery would give a decimal's result just nine places.
                name = "POWER" if isinstance(node, exp.Pow) else node.sql_name()
                return f"{name}({', '.join(map(self._float, node.iter_expressions()))})"
            case exp.Log() if node.expression and node.this.name != "10":
                return f"(LN({self._float(node.expression)}) / LN({self._float(node.this)}))"
            case exp.Log():
                return f"LOG10({self._float(node.expression or node.this)})"
            case exp.Greatest() | exp.Least():
                # GoogleSQL's give NULL if any value is NULL.
                values = [self.write(value) for value in (node.this, *node.expressions)]
                known = (f"COALESCE({', '.join(values[i:] + values[:i])})" for i in range(len(values)))
                return f"{node.sql_name()}({', '.join(known)})"
            case exp.Cast():
                return self._converted(node)
        return None

    def _converted(self, node: exp.Cast) -> str:
        value, to, word = node.this, node.to, "try" if isinstance(node, exp.TryCast) else "cast"
        if to.is_type("date"):
            if isinstance(value, exp.DateTrunc | exp.TimestampTrunc) and self._unit(value) not in _CLOCK:
                return self._first_day(value)
            if isinstance(value, exp.DateAdd) and (unit := self._unit(value)) in ("DAY", "MONTH"):
                return self.form(f"add {unit}", self.cast(value.this, "DATE"), value.expression)
        text = self.write(value)
        is_exact = _is_whole(value) or value.is_type("boolean", *exp.DataType.TEXT_TYPES)
        if to.is_type(*exp.DataType.INTEGER_TYPES) and not is_exact:
            # Spark would drop the fraction. DuckDB rounds a quotient's half to even, and a decimal's away from zero.
            to_even = f"IF(ABS(({text}) - FLOOR({text})) = 0.5, 2 * ROUND(({text}) / 2), ROUND({text}))"
            text = to_even if value.find(exp.Div, exp.Avg) else f"ROUND({text})"
        if to.is_type("decimal"):
            digits, places = [*(part.name for part in to.expressions), "0"][:2]
            return self.form(f"{word} decimal", text, digits, places)
        return self.form(word, text, "STRING" if to.is_type(*exp.DataType.TEXT_TYPES) else to.sql(self.dialect))

    def _date(self, node: exp.Expr) -> str | None:
        match node:
            case exp.AtTimeZone() if node.this.is_type("timestamptz"):
                return self.form("local time", node.this, node.args["zone"])
            case exp.AtTimeZone():
                raise self.refusal("AT TIME ZONE on a time that has no zone")
            case exp.Extract():
                part = node.name.upper()
                return self.form(part, self._moment(node.expression) if part in _CLOCK else node.expression)
            case exp.DateTrunc() | exp.TimestampTrunc():
                if (unit := self._unit(node)) in _CLOCK:
                    return self.form("truncate time", self._moment(node.this), unit)
                return self._moment(self._first_day(node))
            case exp.DateDiff():
                return self._boundaries(node.expression, node.this, self._unit(node))
            case exp.TimeToStr() if node.args["format"].is_string:
                return self.formatted(self._moment(node.this), node.args["format"].name)
            case exp.Add(this=exp.Interval()):
                return self._date(exp.Add(this=node.expression.copy(), expression=node.this.copy()))
            case exp.Add() | exp.Sub():
                return self._shifted(node.this, "-" if isinstance(node, exp.Sub) else "", node.expression)
        return None

    def _shifted(self, start: exp.Expr, sign: str, step: exp.Expr) -> str | None:
        if isinstance(step, exp.Interval):
            count = step.this.name if step.this.is_string else self.operand(step.this)
            if step.this.is_string and not count.removeprefix("-").isdigit():
                raise self.refusal("an interval of several units")
            return self.form("add time", self._moment(start), f"{sign}({count})", self._unit(step))
        if start.is_type("date") and step.is_type("date"):
            return self.form("days", step, start)
        if start.is_type("date") and _is_whole(step):
            return self.form("add DAY", start, f"{sign}({self.write(step)})")
        return None

    def _boundaries(self, first: exp.Expr, last: exp.Expr, unit: str) -> str:
        """DuckDB's `date_diff` counts the boundaries that are crossed, but whole weeks."""
        if unit in _CLOCK:
            return self.form("clock boundaries", self._moment(first), self._moment(last), unit)
        days = [self.cast(moment, "DATE") for moment in (first, last)]
        if unit in _MONTHS:
            months = [f"12 * {self.form('YEAR', day)} + {self.form('MONTH', day)} - 1" for day in days]
            before, after = (self.form("quotient", f"({month})", str(_MONTHS[unit])) for month in months)
            return f"({after} - {before})"
        return self.form("days", *days) if unit == "DAY" else self.form("quotient", self.form("days", *days), "7")

    def _first_day(self, node: exp.Expr) -> str:
        day, unit = self.cast(node.this, "DATE"), self._unit(node)
        return day if unit == "DAY" else self.form("Monday" if unit == "WEEK" else "truncate", day, unit)

    def _unit(self, node: exp.Expr) -> str:
        if (unit := node.text("unit").upper().removesuffix("S")) not in _UNITS:
            raise self.refusal(f"the unit of time {unit.lower()[:20]!r}")
        return unit

    def _text(self, node: exp.Expr) -> str | None:
        match node:
            case exp.DPipe():
                return self._joined([self.cast(node.this, "TEXT"), self.cast(node.expression, "TEXT")])
            case exp.ConcatWs():
                separator, *parts = (self.cast(part, "TEXT") for part in node.expressions)
                return self.form("concat_ws", separator, ", ".join(parts))
            case exp.Concat():
                return self._joined([f"COALESCE({self.cast(part, 'TEXT')}, '')" for part in node.expressions])
            case exp.Contains():
                return self.form("contains", node.this, node.expression)
            case exp.SplitPart() if (index := node.args["part_index"]).is_int and index.to_py() > 0:
                return self.form("split_part", node.this, node.args["delimiter"], index)
            case exp.Like() | exp.ILike() if not isinstance(node.parent, exp.Escape):
                # A backslash in a pattern is plain text to DuckDB, and an escape to the others.
                if not node.expression.is_string or "\\" in node.expression.name:
                    one, two = exp.Literal.string("\\"), exp.Literal.string("\\\\")
                    node.set("expression", exp.Replace(this=node.expression, expression=one, replacement=two))
        return None

    def _joined(self, parts: Sequence[str]) -> str:
        return f"CONCAT({', '.join(parts)})"

    def _float(self, value: exp.Expr) -> str:
        # Always cast, since sqlglot takes some decimals for floats.
        return self.cast(self.write(value), "DOUBLE")

    def _moment(self, value: exp.Expr | str) -> str:
        return self.cast(value if isinstance(value, str) else self.write(value), "TIMESTAMP")


def _is_whole(node: exp.Expr) -> bool:
    """sqlglot takes some quotients and powers for integers, so its word alone isn't enough."""
    parts = node.walk(prune=lambda part: isinstance(part, exp.Cast | exp.Predicate))
    return node.is_type(*exp.DataType.INTEGER_TYPES) and not any(isinstance(part, exp.Div | exp.Pow) for part in parts)
