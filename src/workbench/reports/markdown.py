"""A report as one Markdown file, with its charts inside it."""

import base64
import re
from collections.abc import Iterable

from workbench.reports.parts import Contents, Grid, Markdown, Part, Picture, Points, Text, Tiles, Title

# Markup anywhere in a line, what would start a list or a rule, and what GitHub would turn into a link.
_MARKUP = re.compile(r"[\\`*\[\]<>|#&~$@]|(?<![^\W_])_|_(?![^\W_])|^[-+=](?!\d)|:(?=//)|(?<=\bwww)\.")


def render(contents: Contents) -> bytes:
    blocks = [f"# {escape(contents.title)}", escape(contents.byline), *map(_block, contents.parts)]
    return ("\n\n".join(blocks) + "\n").encode(errors="replace")


def escape(text: str) -> str:
    """Text on one line that Markdown shows as it is."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)](?: |$))", r"\1\\\2", escaped)


def _block(part: Part) -> str:
    match part:
        case Title(text, level):
            return f"{'#' * level} {escape(text)}"
        case Text(text, style):
            return {"body": "{}", "note": "*{}*", "warning": "> **{}**"}[style].format(escape(text))
        case Points(items):
            return "\n".join(f"- {escape(item)}" for item in items)
        case Markdown(source):
            return source.strip()
        case Picture(png, description):
            return f"![{escape(description)}](data:image/png;base64,{base64.b64encode(png).decode()})"
        case Tiles(figures):
            return _block(Grid(["Measure", "Figure"], figures, 1))
        case Grid(titles, rows, first_figure, total):
            rule = ["---:" if at >= first_figure else "---" for at in range(len(titles))]
            lines = [_row(map(escape, titles)), _row(rule), *(_row(map(escape, row)) for row in rows)]
            return "\n".join(lines + ([_row(cell and f"**{escape(cell)}**" for cell in total)] if total else []))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
