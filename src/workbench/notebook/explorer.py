"""One small panel for building a query by pointing, which shows the code that it stands for."""

import html
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from workbench.errors import AccessDenied, WorkbenchError
from workbench.present import charts
from workbench.present.display import as_html
from workbench.present.figures import capitalise, format_value
from workbench.query import Query, Result
from workbench.query.owner import as_text
from workbench.registry import GRAINS, Registry

if TYPE_CHECKING:
    from workbench.api import Workbench

_ROWS_SHOWN, _MEASURES_IN_VIEW, _VALUES_LISTED = 6, 12, 1_000
_HINT = '<span style="font-size:11px;opacity:0.75">Hold Ctrl or ⌘ to choose several</span>'
_CODE = """<pre class="mathjax_ignore" style="margin:0 0 4px;padding:8px;line-height:1.4;white-space:pre-wrap;
background:rgba(128,128,128,0.12)">{}</pre><button class="jupyter-button" style="width:auto"
onclick="navigator.clipboard.writeText(this.previousSibling.textContent);this.textContent='Copied'"
>Copy code</button>"""


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Choose a team, measures, a breakdown and filters. `result` and `code` always match what is shown."""

    def __init__(self, wb: "Workbench") -> None:
        self._home = self._wb = wb
        self._registry = registry = wb.engine.registry
        self._where: dict[str, list[Any]] = {}
        self._is_quiet = False
        self.result: Result | None = None
        self.code = ""

        def labelled(*names: str) -> list[tuple[str, str]]:
            labels = [capitalise(registry.label(name)) for name in names]
            return [(n if labels.count(label) > 1 else label, n) for label, n in zip(labels, names, strict=True)]

        owned = [name for name, measure in registry.measures.items() if measure.owner == wb.team]
        first = (list(registry.teams[wb.team].overview) or owned or list(registry.measures))[:1]
        groups = [("Nothing", ""), *labelled(*registry.dimensions, *GRAINS)]
        self.team = widgets.Dropdown(description="Team", options=list(registry.teams), value=wb.team)
        measures = labelled(*registry.measures)
        self.measures = widgets.SelectMultiple(
            description="Measures", options=measures, value=first, rows=max(2, min(len(measures), _MEASURES_IN_VIEW))
        )
        hint = widgets.HTML(_HINT, layout={"margin": "-4px 0 2px 90px"})
        self.by = widgets.Dropdown(description="Break down", options=groups, value=_natural_grain(registry, first))
        self.then_by = widgets.Dropdown(description="Then by", options=groups)
        self.filter = widgets.Dropdown(description="Filter", options=[("Nothing", ""), *labelled(*registry.dimensions)])
        self.values = widgets.SelectMultiple(description="Keep", rows=4)
        self.start = widgets.DatePicker(description="From")
        self.end = widgets.DatePicker(description="To")
        clear = widgets.Button(description="Clear filters", layout={"margin": "4px 0 0 90px"})
        self.table, self.snippet = widgets.HTML(), widgets.HTML()
        self.chart = widgets.Image(format="png", layout={"max_width": "100%", "width": "720px", "height": "auto"})

        filters = [self.filter, self.values, self.start, self.end, clear]
        controls = [self.team, self.measures, hint, self.by, self.then_by, *filters]
        left = widgets.VBox(controls, layout={"flex": "0 0 auto", "margin": "0 16px 8px 0"})
        right = widgets.VBox([self.table, self.chart, self.snippet], layout={"flex": "1 1 380px", "min_width": "0"})
        super().__init__([widgets.HBox([left, right], layout={"flex_flow": "row wrap"})])
        self.table.add_class("jp-RenderedHTMLCommon")

        for control in (self.measures, self.by, self.then_by, self.start, self.end):
            control.observe(self._refresh, "value")
        self.team.observe(self._change_team, "value")
        self.filter.observe(self._list_values, "value")
        self.values.observe(self._keep_values, "value")
        clear.on_click(self._clear_filters)
        self._list_values()
        self._refresh()

    def _change_team(self, _: object) -> None:
        self._wb = self._home if self.team.value == self._home.team else self._home.as_(team=self.team.value)
        self._list_values()
        self._refresh()

    def _list_values(self, _: object = None) -> None:
        """Offer the chosen dimension's values. Filters on other dimensions stay in force."""
        dimension = self.filter.value
        try:
            values, label = self._wb.values(dimension) if dimension else [], "Keep"
        except WorkbenchError as error:
            values, label = [], "Keep"
            self._show_problem(error)
        if len(values) > _VALUES_LISTED:
            values, label = values[:_VALUES_LISTED], f"First {_VALUES_LISTED:,}"
        with self._quietly():
            self.values.options = [(format_value(value), value) for value in values]
            self.values.value = [value for value in self._where.get(dimension, ()) if value in values]
        self.values.description = label
        self.values.layout.display = None if dimension else "none"

    def _keep_values(self, _: object) -> None:
        if not self._is_quiet:
            self._where[self.filter.value] = list(self.values.value)
            self._refresh()

    def _clear_filters(self, _: object) -> None:
        self._where.clear()
        with self._quietly():
            self.start.value = self.end.value = None
        self._list_values()
        self._refresh()

    def _refresh(self, _: object = None) -> None:
        if self._is_quiet:
            return
        by = [name for name in (self.by.value, self.then_by.value) if name]
        where = {name: values for name, values in self._where.items() if values}
        try:
            arguments = Query.of(self.measures.value, by, where, self.start.value, self.end.value).arguments
            result = self._wb.query(**arguments)
            picture = charts.plot(result).png()
        except WorkbenchError as error:
            self._show_problem(error)
            return
        asker = "wb" if self._wb is self._home else f"wb.as_(team={_literal(self._wb.team)})"
        self.result, self.code = result, _call(f"{asker}.query", arguments)
        self.table.value = as_html(result, rows=_ROWS_SHOWN)
        self.chart.value, self.chart.layout.display = picture, None
        self.snippet.value = _CODE.format(html.escape(self.code))

    def _show_problem(self, error: WorkbenchError) -> None:
        self.result, self.code = None, ""
        self.table.value = as_html(None, said=str(error), status="refused" if isinstance(error, AccessDenied) else "")
        self.chart.value, self.chart.layout.display, self.snippet.value = b"", "none", ""

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Change controls without running a query for each."""
        self._is_quiet = True
        try:
            yield
        finally:
            self._is_quiet = False

    def __repr__(self) -> str:
        return "<Explorer: run this cell in JupyterLab to choose a team, measures, a breakdown and filters>"


def explore(wb: "Workbench") -> Explorer:
    return Explorer(wb)


def _natural_grain(registry: Registry, measures: list[str]) -> str:
    """A breakdown to open with, so that the first chart has a shape."""
    table = registry.measures[measures[0]].table if measures else None
    grain = registry.grain(table) if table else None
    return "month" if grain == "day" else grain or ""


def _call(function: str, arguments: dict[str, Any]) -> str:
    parts = [
        _literal(value) if name == "measures" else f"{name}={_literal(value)}" for name, value in arguments.items()
    ]
    line = f"{function}({', '.join(parts)})"
    return line if len(line) <= 80 else "\n".join([f"{function}(", *(f"    {part}," for part in parts), ")"])


def _literal(value: Any) -> str:
    """Python source for a value that needs no import. A filter takes a date or a decimal as text."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_literal(key)}: {_literal(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return json.dumps(as_text(value), ensure_ascii=False)
