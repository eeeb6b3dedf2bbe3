"""Google's own analyzer and reference implementation of GoogleSQL. The emulator alone would accept DuckDB's SQL."""

import re
import sys
import tempfile
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import wasmtime
from zetasql import types
from zetasql.api import Analyzer, CatalogBuilder, TableBuilder, create_table_content
from zetasql.core.local_service import ZetaSqlLocalService
from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2

KINDS = {"INTEGER": "INT64", "FLOAT": "DOUBLE", "FLOAT64": "DOUBLE", "BOOLEAN": "BOOL"}
LANGUAGE = types.LanguageOptions.maximum_features()
LANGUAGE.product_mode = types.ProductMode.PRODUCT_EXTERNAL


def start():
    """Compiling the analyzer takes half a minute, so the result is kept in this environment."""
    make_engine = wasmtime.Engine.__init__
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as settings:
        print(f'[cache]\ndirectory = "{Path(sys.prefix, "wasmtime-cache")}"', file=settings, flush=True)

        def with_cache(engine, config):
            config.cache = settings.name
            make_engine(engine, config)

        wasmtime.Engine.__init__ = with_cache
        ZetaSqlLocalService.get_instance()


def analyze(text, tables, parameters):
    """Each output column's name and type. `tables` and `parameters` give BigQuery's types by name."""
    statement = Analyzer(_options(parameters), _catalog(tables)).analyze_statement(text)
    columns = statement.output_column_list
    return [(each.name, types.TypeKind(each.column.type.type_kind).name.removeprefix("TYPE_")) for each in columns]


def evaluate(text, tables, parameters, rows, values, timezone):
    """A statement's rows as text. `rows` and `values` are text too, and the statement casts them."""
    for name, columns in tables.items():
        typed = ", ".join(f"CAST(`{column}` AS {_sql_type(kind)}) AS `{column}`" for column, kind in columns.items())
        text = text.replace(f"`{name}`", f"(SELECT {typed} FROM `{name}`)")
    for name, kind in parameters.items():
        text = re.sub(rf"@{name}\b", f"CAST(@{name} AS {kind})", text)
    options = _options(dict.fromkeys(parameters, "STRING"))
    options.default_timezone = timezone
    request = types.EvaluateQueryRequest(
        sql=text,
        options=options,
        simple_catalog=_catalog({name: dict.fromkeys(columns, "STRING") for name, columns in tables.items()}),
        table_content={name: create_table_content(rows[name]) for name in tables},
        params=[types.Parameter(name=name, value=types.Value(string_value=value)) for name, value in values.items()],
    )
    # The package's own wrapper of the reply loses timestamps.
    reply = ZetaSqlLocalService.get_instance().wasm_client.call_grpc_func(
        "ZetaSqlLocalService_EvaluateQuery", request.to_proto(), local_service_pb2.EvaluateQueryResponse
    )
    return [list(map(_text, row.cell)) for row in reply.content.table_data.row]


def _sql_type(kind):
    return {"DOUBLE": "FLOAT64"}.get(KINDS.get(kind, kind), KINDS.get(kind, kind))


def _kind(name):
    return types.TypeKind[f"TYPE_{KINDS.get(name, name)}"]


def _options(parameters):
    declared = [
        types.AnalyzerOptions.QueryParameter(name=name, type=types.Type(type_kind=_kind(kind)))
        for name, kind in parameters.items()
    ]
    return types.AnalyzerOptions(language_options=LANGUAGE, query_parameters=declared)


def _catalog(tables):
    catalog = CatalogBuilder("catalog")
    for name, columns in tables.items():
        table = TableBuilder(name)
        for column, kind in columns.items():
            table.add_column(column, _kind(kind))
        catalog.add_table(table.build())
    return catalog.with_builtin_functions(types.ZetaSQLBuiltinFunctionOptions(language_options=LANGUAGE)).build()


def _text(cell):
    field = cell.WhichOneof("value")
    value = getattr(cell, field) if field else None
    match field:
        case None:
            return None
        case "date_value":
            return str(date(1970, 1, 1) + timedelta(value))
        case "numeric_value":
            return format(Decimal(f"{int.from_bytes(value, 'little', signed=True)}e-9"), "f")
        case "timestamp_value":
            return str(value.ToDatetime(UTC))
        case "datetime_value":
            bits, widths = value.bit_field_datetime_seconds, ((26, 14), (22, 4), (17, 5), (12, 5), (6, 6), (0, 6))
            return str(datetime(*(bits >> shift & (1 << width) - 1 for shift, width in widths), value.nanos // 1000))
    return str(value)


if __name__ == "__main__":
    start()
