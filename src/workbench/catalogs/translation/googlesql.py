"""BigQuery's spelling."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import ClassVar

from sqlglot import exp

from workbench.catalogs.dialects import is_bound
from workbench.catalogs.translation.writer import Writer

_ANY_VALUE = {"TEXT": "''", "BIGINT": "0", "DOUBLE": "0", "BOOLEAN": "FALSE", "DATE": "DATE '2000-01-01'"}
_SAME_CODES = set("YyGmVdjuwHIMSpaAbB%")


class GoogleSQL(Writer):
    dialect = "bigquery"
    title = "BigQuery"
    forms: ClassVar[Mapping[str, str]] = {
        "rows": "UNNEST(JSON_QUERY_ARRAY({0})) AS cells",
        "cell": "JSON_VALUE(cells, '$[{0}]')",
        "cast": "CAST({0} AS {1})",
        "try": "SAFE_CAST({0} AS {1})",
        "cast decimal": "ROUND(CAST({0} AS NUMERIC), {2})",
        "try decimal": "ROUND(SAFE_CAST({0} AS NUMERIC), {2})",
        "several": "TO_JSON_STRING(STRUCT({0}))",
        "chosen by": "ANY_VALUE({0} HAVING {2} {1})",
        "contains": "(STRPOS({0}, {1}) > 0)",
        "quotient": "DIV({0}, {1})",
        "concat_ws": "ARRAY_TO_STRING([{1}], {0})",
        "split_part": "IF({0} IS NULL, NULL, COALESCE(SPLIT({0}, {1})[SAFE_ORDINAL({2})], ''))",
        "local time": "DATETIME({0}, {1})",
        "Monday": "DATE_TRUNC({0}, ISOWEEK)",
        "truncate": "DATE_TRUNC({0}, {1})",
        "truncate time": "DATETIME_TRUNC({0}, {1})",
        "add DAY": "DATE_ADD({0}, INTERVAL {1} DAY)",
        "add MONTH": "DATE_ADD({0}, INTERVAL {1} MONTH)",
        "add time": "DATETIME_ADD({0}, INTERVAL {1} {2})",
        "days": "DATE_DIFF({1}, {0}, DAY)",
        "clock boundaries": "DATETIME_DIFF({1}, {0}, {2})",
        **{
            part: f"EXTRACT({part} FROM {{0}})"
            for part in ("YEAR", "ISOYEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")
        },
        "WEEK": "EXTRACT(ISOWEEK FROM {0})",
        "DOY": "EXTRACT(DAYOFYEAR FROM {0})",
        "DOW": "(EXTRACT(DAYOFWEEK FROM {0}) - 1)",
        "ISODOW": "(MOD(EXTRACT(DAYOFWEEK FROM {0}) + 5, 7) + 1)",
    }

    def rule(self, node: exp.Expr) -> str | None:
        if node.is_number and isinstance(node, exp.Literal) and re.fullmatch(r"\d{0,20}\.\d{1,9}", node.name):
            # 0.1 is a decimal to DuckDB, and would be a float here.
            return f"NUMERIC '{node.name}'"
        join = node.find_ancestor(exp.Join) if isinstance(node, exp.NullSafeEQ) else None
        if join and is_bound(rows := join.meta.get("rows", join.this)):
            # BigQuery may refuse an outer join that isn't made of equalities.
            spare = _ANY_VALUE[rows.this.expressions[1 + int(node.expression.name.removeprefix("c"))].name]
            left, right = self.operand(node.this), self.operand(node.expression)
            return f"(({left} IS NULL) = ({right} IS NULL) AND COALESCE({left}, {spare}) = COALESCE({right}, {spare}))"
        if isinstance(node, exp.Window):
            # BigQuery won't partition by a float. Its text is just as distinct, once adding 0 has made -0 into 0.
            for key in node.args.get("partition_by") or ():
                if key.is_type(*exp.DataType.REAL_TYPES):
                    key.replace(exp.Var(this=f"CAST({self.operand(key)} + 0 AS STRING)"))
        if isinstance(node, exp.Join):
            # The joined table will be text by the time that the condition is written.
            node.meta["rows"] = node.this
        return super().rule(node)

    def quantile(self, node: exp.PercentileCont | exp.PercentileDisc, value: exp.Expr, *, is_distinct: bool) -> str:
        """BigQuery's only aggregate for quantiles is approximate, so this picks from each group's sorted values."""
        fraction, text = node.expression.to_py(), self.write(value)
        if isinstance(node, exp.PercentileCont):
            text = self.cast(text, "DOUBLE")
        if isinstance(node.parent, exp.Window):
            return f"{node.sql_name()}({text}, {fraction})"
        values = f"DISTINCT {text}" if is_distinct else text
        ordered = f"ARRAY_AGG({values} IGNORE NULLS ORDER BY {text}{' DESC' if node.meta.get('descending') else ''})"
        share = f"NUMERIC '{Decimal(fraction):f}'"
        if isinstance(node, exp.PercentileDisc):
            return f"{ordered}[SAFE_ORDINAL(GREATEST(CAST(CEIL(COUNT({values}) * {share}) AS INT64), 1))]"
        place = f"(COUNT({values}) - 1) * {share}"
        below, above = (f"{ordered}[SAFE_OFFSET(CAST({edge}({place}) AS INT64))]" for edge in ("FLOOR", "CEIL"))
        return f"({below} + ({above} - {below}) * ({place} - FLOOR({place})))"

    def formatted(self, moment: str, pattern: str) -> str:
        if strange := set(re.findall("%(.?)", pattern)) - _SAME_CODES:
            raise self.refusal(f"%{min(strange)} in strftime")
        return f"FORMAT_DATETIME({self.write(exp.Literal.string(pattern))}, {moment})"
