"""The figure that every chart is drawn on, and the look that they share."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from workbench.present.figures import shorten
from workbench.present.kernel import notebook_shell
from workbench.present.palette import INK, MUTED, PAPER, RULE

WIDTH = 8.0
# Drawn with more pixels than the page gives it, so that it stays sharp on dense screens.
_DPI, _PAGE_DPI = 144, 96
# matplotlib's own font lacks the scripts of Asia. These come with Linux, macOS and Windows.
_WIDE_FONTS = {"Noto Sans CJK JP", "WenQuanYi Micro Hei", "Arial Unicode MS", "Microsoft YaHei", "Malgun Gothic"}


class Chart(Figure):
    """A matplotlib figure that pyplot doesn't hold, so it needs no display and no closing.

    Its paper is opaque, which keeps it legible in a dark theme.
    """

    _was_shown = False

    @classmethod
    def of_height(cls, inches: float, description: str) -> "Chart":
        chart = cls(figsize=(WIDTH, inches), facecolor=PAPER, layout=ConstrainedLayoutEngine(h_pad=0.09, w_pad=0.09))
        chart.set_label(description)
        FigureCanvasAgg(chart)
        return chart

    def png(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=_DPI, facecolor=PAPER)
        return image.getvalue()

    def for_cell(self) -> "Chart":
        """Have a notebook show this chart when the cell ends, unless the cell has shown it by then."""
        if shell := notebook_shell():

            def show_once() -> None:
                shell.events.unregister("post_execute", show_once)
                if not self._was_shown:
                    self._ipython_display_()

            shell.events.register("post_execute", show_once)
        return self

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._was_shown = True
        shown = {"width": round(self.get_figwidth() * _PAGE_DPI), "alt": self.get_label()}
        display({"image/png": self.png(), "text/plain": repr(self)}, metadata={"image/png": shown}, raw=True)

    def __repr__(self) -> str:
        return f"<Chart: {self.get_label()}>"


def dress(panel: Axes, value_axis: Axis, title: str = "") -> None:
    """Leave only what helps to read a panel: a title, light grid lines and plain numbers."""
    panel.set_facecolor(PAPER)
    panel.set_title(wrap(title, 80), loc="left", fontsize=10, fontweight="bold", color=INK)
    panel.spines[:].set_visible(False)
    panel.tick_params(length=0, pad=5, labelsize=9, labelcolor=MUTED)
    panel.set_axisbelow(True)
    value_axis.grid(True, color=RULE, linewidth=0.8)
    value_axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 2.5, 5, 10]))
    value_axis.set_major_formatter(lambda value, _: f"{round(value, 12) + 0.0:,.15g}")


def add_legend(panel: Axes, marks: Sequence[Any], labels: Sequence[str]) -> None:
    """Name the marks beside the panel, where the names can't hide any."""
    names = [wrap(label, 22) for label in labels]
    panel.legend(marks, names, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9, labelcolor=INK)


def wrap(text: str, width: int, lines: int = 2) -> str:
    if lines == 1:
        return shorten(text, width)
    return textwrap.fill(shorten(text, width * lines * 2), width, max_lines=lines, placeholder="…")


def keep_text_literal(drawing: Artist) -> None:
    """Have values drawn as they are written: in any script, and never as a formula between two dollar signs."""
    installed = sorted(_WIDE_FONTS.intersection(fontManager.get_font_names()))
    for text in drawing.findobj(Text):
        if not text.get_text().isascii():
            text.set_fontfamily([*text.get_fontfamily(), *installed])
        text.set_parse_math(False)
        text.set_usetex(False)
