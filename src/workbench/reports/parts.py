"""What a report is made of. Each format lays the same parts out in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt

from workbench.query import Result

# Raw HTML stays text, and an image would be fetched from elsewhere each time the report is opened.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
# Excel has every row.
SHOWN_ROWS = 100
CUT_SHORT = f"The table shows the first {SHOWN_ROWS} rows. The report's Excel version has them all."


@dataclass(frozen=True)
class Title:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Text:
    """Plain text, which no format may read as markup."""

    text: str
    style: Literal["body", "note", "warning"] = "body"


@dataclass(frozen=True)
class Points:
    items: Sequence[str]


@dataclass(frozen=True)
class Markdown:
    source: str


@dataclass(frozen=True)
class Picture:
    png: bytes
    description: str


@dataclass(frozen=True)
class Grid:
    """A table of finished text. The columns from `first_figure` on hold figures."""

    titles: Sequence[str]
    rows: Sequence[Sequence[str]]
    first_figure: int
    total: Sequence[str] | None = None
    # Where the figures came from, for a format that keeps them as numbers.
    result: Result | None = None


@dataclass(frozen=True)
class Tiles:
    """Figures with no breakdown, as (label, figure) pairs."""

    figures: Sequence[tuple[str, str]]
    result: Result


Part = Title | Text | Points | Markdown | Picture | Grid | Tiles


@dataclass(frozen=True)
class Section:
    parts: Sequence[Part]
    title: str = ""
    result: Result | None = None
    # Its line in the summary.
    headline: str = ""
    # What the author should know: a question that got no figures, or a number that failed the check.
    warning: str = ""


@dataclass(frozen=True)
class Contents:
    title: str
    byline: str
    summary: Sequence[Part]
    sections: Sequence[Section]
    appendix: Sequence[Part]

    @property
    def parts(self) -> list[Part]:
        """Everything in order. Prose that opens the report introduces it, and so comes before the summary."""
        sections = [[Title(one.title), *one.parts] if one.title else list(one.parts) for one in self.sections]
        is_introduced = isinstance(sections[0][0], Markdown) and not sections[0][0].source.lstrip().startswith("#")
        sections.insert(int(is_introduced), list(self.summary))
        return [part for section in (*sections, self.appendix) for part in section]
