"""Databricks' spelling, which is also Apache Spark's."""

import re
from collections.abc import Mapping
from typing import ClassVar

from sqlglot import exp

from workbench.catalogs.translation.writer import Writer

_PATTERNS = {
    "Y": "yyyy", "y": "yy", "m": "MM", "d": "dd", "j": "DDD", "H": "HH", "I": "hh", "M": "mm", "S": "ss", "p": "a",
    "a": "EEE", "A": "EEEE", "b": "MMM", "B": "MMMM",
}  # fmt: skip
_NUMBERED = {"G": ("ISOYEAR", 4), "V": ("WEEK", 2), "u": ("ISODOW", 1), "w": ("DOW", 1)}
# Even inside quotes, Spark fills in ${name} and the connector rewrites %(name)s.
_MARKER = re.compile(r"(?<=\$)(?=\{)|(?<=%)(?=\()")


class SparkSQL(Writer):
    dialect = "databricks"
    title = "Databricks"
    forms: ClassVar[Mapping[str, str]] = {
        "rows": "(SELECT EXPLODE(FROM_JSON({0}, 'ARRAY<ARRAY<STRING>>')) AS cells)",
        "cell": "cells[{0}]",
        "cast": "CAST({0} AS {1})",
        "try": "TRY_CAST({0} AS {1})",
        "cast decimal": "CAST({0} AS DECIMAL({1}, {2}))",
        "try decimal": "TRY_CAST({0} AS DECIMAL({1}, {2}))",
        "several": "STRUCT({0})",
        "chosen by": "{2}_BY({0}, {1})",
        "contains": "CONTAINS({0}, {1})",
        "quotient": "({0} DIV {1})",
        "concat_ws": "CONCAT_WS({0}, {1})",
        "split_part": "SPLIT_PART({0}, {1}, {2})",
        "local time": "CONVERT_TIMEZONE({1}, {0})",
        "Monday": "TRUNC({0}, 'WEEK')",
        "truncate": "TRUNC({0}, '{1}')",
        "truncate time": "CAST(DATE_TRUNC('{1}', {0}) AS TIMESTAMP_NTZ)",
        "add DAY": "DATE_ADD({0}, CAST({1} AS INT))",
        "add MONTH": "ADD_MONTHS({0}, {1})",
        "add time": "TIMESTAMPADD({2}, {1}, {0})",
        "days": "DATEDIFF({1}, {0})",
        "clock boundaries": (
            "TIMESTAMPDIFF({2}, CAST(DATE_TRUNC('{2}', {0}) AS TIMESTAMP_NTZ), "
            "CAST(DATE_TRUNC('{2}', {1}) AS TIMESTAMP_NTZ))"
        ),
        **{part: f"{part}({{0}})" for part in ("YEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")},
        "ISOYEAR": "EXTRACT(YEAROFWEEK FROM {0})",
        "WEEK": "WEEKOFYEAR({0})",
        "DOY": "DAYOFYEAR({0})",
        "DOW": "(DAYOFWEEK({0}) - 1)",
        "ISODOW": "(WEEKDAY({0}) + 1)",
    }

    def rule(self, node: exp.Expr) -> str | None:
        match node:
            case exp.Literal(is_string=True) if _MARKER.search(node.name):
                return f"CONCAT({', '.join(self.write(exp.Literal.string(t)) for t in _MARKER.split(node.name))})"
            case exp.Round() if (places := node.args.get("decimals")) and places.is_int and 0 < places.to_py() < 16:
                # Spark rounds a float as it is printed, and the others as it is stored.
                scale = 10 ** places.to_py()
                return f"(ROUND({self.operand(node.this)} * {scale}L) / {scale})"
            case exp.Mul() if node.this.is_type(*exp.DataType.INTEGER_TYPES) and isinstance(node.this, exp.Column):
                # A column of 32 bits would overflow.
                return f"(CAST({self.write(node.this)} AS BIGINT) * {self.operand(node.expression)})"
        return super().rule(node)

    def quantile(self, node: exp.PercentileCont | exp.PercentileDisc, value: exp.Expr, *, is_distinct: bool) -> str:
        fraction, text, is_descending = node.expression.to_py(), self.write(value), node.meta.get("descending")
        if isinstance(node, exp.PercentileCont):
            return f"PERCENTILE({'DISTINCT ' * is_distinct}{text}, {1 - fraction if is_descending else fraction})"
        if is_distinct:
            raise self.refusal("quantile_disc with DISTINCT")
        return f"PERCENTILE_DISC({fraction}) WITHIN GROUP (ORDER BY {text}{' DESC' if is_descending else ''})"

    def formatted(self, moment: str, pattern: str) -> str:
        parts = []
        for code, plain in re.findall("%([^%]|$)|(%%|[^%]+)", pattern):
            if plain:
                parts.append(self.write(exp.Literal.string(plain.replace("%%", "%"))))
            elif code in _PATTERNS:
                parts.append(f"DATE_FORMAT({moment}, '{_PATTERNS[code]}')")
            elif code in _NUMBERED:
                part, width = _NUMBERED[code]
                parts.append(f"LPAD(CAST({self.form(part, moment)} AS STRING), {width}, '0')")
            else:
                raise self.refusal(f"%{code} in strftime")
        return f"CONCAT({', '.join(parts)})"
