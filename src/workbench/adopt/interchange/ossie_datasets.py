"""An Ossie model's datasets, fields and relationships, as tables, dimensions and joins."""

import re
from collections import Counter
from typing import Any

from sqlglot import exp

from workbench.adopt.interchange import sql
from workbench.adopt.interchange.draft import Draft, Lookup
from workbench.adopt.interchange.foreign import Inexact
from workbench.adopt.interchange.joins import Link
from workbench.adopt.interchange.ossie_spec import Dataset, DatasetField, Model, Relationship
from workbench.limits import FORMULA_DEPTH

_SOURCE = re.compile(r"\s*(?:select\s+\*\s+from\s+)?((?:[^\s\"`()]|\"[^\"]*\"|`[^`]*`)+)\s*", re.I)


class Datasets:
    """Ossie's names hold in any letter case, so each is kept in lower case."""

    def __init__(self, model: Model, draft: Draft) -> None:
        self._model, self._draft = model, draft
        self.tables: dict[str, str] = {}
        self.fields = {d.name.lower(): {field.name.lower(): field for field in d.fields} for d in model.datasets}
        self._trees: dict[tuple[str, str], exp.Expr] = {}
        # A field that holds another dataset's key is about that dataset.
        self._subjects: dict[tuple[str, str], str] = {}
        for dataset in model.datasets:
            with draft.carrying("dataset", dataset.name):
                self._add_table(dataset)
        pairs = Counter((each.many.lower(), each.to.lower()) for each in model.relationships)
        for each in model.relationships:
            with draft.carrying("relationship", each.name):
                self._add_link(each, is_only=pairs[each.many.lower(), each.to.lower()] == 1)

    def table(self, dataset: str) -> str:
        if dataset.lower() not in self.tables:
            raise Inexact(f"the dataset {dataset} is {'left out' if dataset.lower() in self.fields else 'unknown'}")
        return self.tables[dataset.lower()]

    def value(self, dataset: str, name: str, depth: int = 0) -> exp.Expr:
        """A field, or else the column of that name, over the source's own columns."""
        dataset = dataset.lower()
        if (field := self.fields[dataset].get(name.lower())) is None:
            return exp.column(name)
        if depth > FORMULA_DEPTH:
            raise Inexact(f"the field {name} is defined by itself")

        def meaning(column: exp.Column) -> exp.Expr:
            if column.table.lower() not in ("", "source", dataset):
                raise Inexact(f"the field {name} reads another dataset, {column.table}")
            # Before 0.3, a field could name only its source's columns.
            is_field = self._model.version >= "0.3" and column.table.lower() != "source"
            is_other = is_field and column.name.lower() != name.lower()
            return self.value(dataset, column.name, depth + 1) if is_other else exp.Column(this=column.this)

        if (dataset, field.name) not in self._trees:
            field.check_rules(f"the field {name}")
            self._trees[dataset, field.name] = sql.substitute(field.expression.tree(), meaning)
        return self._trees[dataset, field.name]

    def finish(self, measured: set[tuple[str, str]]) -> None:
        """Add the dimensions and joins. `measured` are the fields that metrics add up, which aren't for grouping."""
        draft = self._draft
        undated = []
        for dataset in (each for each in self._model.datasets if each.name.lower() in self.tables):
            dating = None if dataset.ours else self._add_time(dataset)
            undated += [self.table(dataset.name)] if not dating and any(f.is_time for f in dataset.fields) else []
            for field in dataset.fields:
                place = (dataset.name.lower(), field.name.lower())
                is_amount = place in measured or field.datatype in ("Decimal", "Float")
                if dataset.ours:
                    is_dimension = field.dimension is not None and not field.is_time
                else:
                    is_dimension = field is not dating and (field.dimension is not None or not is_amount)
                if is_dimension:
                    with draft.carrying("field", f"{dataset.name}.{field.name}"):
                        self._add_field(dataset, field, self._subjects.get(place, dataset.name))
        if self._model.ours:
            self._join_as_exported()
            return
        draft.join()
        # A table without `time` is dated by one that it joins, which is wrong if it has dates of its own.
        for lookup in (lookup for table in undated for lookup in draft.lookups[table]):
            if draft.tables[lookup.table].pop("time", None):
                draft.notes.append(f"{lookup.table} has no `time`, since a table that joins it has other dates.")
        for table in (table for table in self.tables.values() if "time" not in draft.tables[table]):
            dated = [lookup.table for lookup in draft.lookups[table] if "time" in draft.tables[lookup.table]]
            if len(dated) == 1:
                column = draft.tables[dated[0]]["time"]["column"]
                draft.notes.append(f"{table} has no time field, so it is dated by {dated[0]}.{column}.")

    def _add_table(self, dataset: Dataset) -> None:
        if dataset.name.lower() in self.tables:
            raise Inexact("another dataset has its name")
        dataset.check_rules()
        if not (source := _SOURCE.fullmatch(dataset.source)) and not dataset.ours:
            raise Inexact("its source is a query. Make that a view or a file, and name it as the source")
        entry: dict[str, Any] = {"description": dataset.description.strip()}
        with self._draft.carrying("primary key", dataset.name):
            entry["key"] = self._columns(dataset.name, dataset.primary_key)
        place = source[1] if source else dataset.source
        table = self.tables[dataset.name.lower()] = self._draft.add_table(dataset.name, place, **entry)
        self._draft.tables[table] |= dataset.ours

    def _add_link(self, each: Relationship, *, is_only: bool) -> None:
        each.check_rules()
        many, one = self.table(each.many), self.table(each.to)
        if many == one:
            raise Inexact("it joins a dataset to itself. Declare the table again for its second role")
        if not each.from_columns or len(each.from_columns) != len(each.to_columns):
            raise Inexact("its two lists of columns don't pair up")
        pairs = dict(
            zip(self._columns(each.to, each.to_columns), self._columns(each.many, each.from_columns), strict=True)
        )
        declared = self._draft.tables[one].get("key", ())
        key = tuple(declared if set(declared) == set(pairs) else pairs)
        self._draft.links[many].append(Link(one if is_only else each.name, one, tuple(pairs[c] for c in key), key))
        for ours, theirs in zip(each.from_columns, each.to_columns, strict=True):
            if ours.lower() == theirs.lower():
                self._subjects[each.many.lower(), ours.lower()] = each.to

    def _columns(self, dataset: str, names: list[str]) -> tuple[str, ...]:
        columns = tuple(sql.plain_column(self.value(dataset, name)) or "" for name in names)
        if "" in columns:
            raise Inexact(f"{names[columns.index('')]} is an expression, and keys must be plain columns")
        return columns

    def _add_time(self, dataset: Dataset) -> DatasetField | None:
        """Ossie doesn't say which of several time fields dates a row, so the first is taken, and a note says so."""
        times = [field for field in dataset.fields if field.is_time and (field.holds_dates or not field.datatype)]
        times = [field for field in times if field.holds_dates] or times
        if not times:
            return None
        table = self.table(dataset.name)
        with self._draft.carrying("time column", f"{dataset.name}.{times[0].name}"):
            if not (column := sql.dating_column(self.value(dataset.name, times[0].name))):
                raise Inexact("it is an expression, and `time` must be a plain column")
            self._draft.tables[table]["time"] = {"column": column, "grain": "day"}
            if others := ", ".join(field.name for field in times[1:]):
                self._draft.notes.append(f"{table} is dated by {column}, and not by {others}. Check its `time`.")
            return times[0]
        return None

    def _add_field(self, dataset: Dataset, field: DatasetField, subject: str) -> None:
        name = str(field.ours.get("dimension", field.name))
        tree = self.value(dataset.name, field.name)
        self._draft.add_field(
            self.table(dataset.name), name, "" if field.ours else subject.lower(), tree, **field.about
        )

    def _join_as_exported(self) -> None:
        """A registry of ours already declares a table for each role."""
        draft = self._draft
        for name, table in draft.tables.items():
            table["joins"] = {link.target: link.columns for link in draft.links[name]}
            reached = [name]
            for other in reached:
                reached += [link.target for link in draft.links[other] if link.target not in reached]
            draft.lookups[name] = [Lookup((), other, other) for other in reached]
