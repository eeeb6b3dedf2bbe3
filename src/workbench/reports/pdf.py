"""A report as an A4 PDF."""

import io
from collections.abc import Iterator, Sequence
from typing import Any
from xml.sax.saxutils import quoteattr

from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, HRFlowable, Image, PageTemplate, Paragraph, Table

from workbench.present.figures import shorten
from workbench.present.palette import BLUE, INK, MUTED, RULE
from workbench.reports.parts import MARKDOWN, Contents, Grid, Markdown, Part, Picture, Points, Text, Tiles, Title
from workbench.reports.typesetting import BOLD, MONO, SANS, STYLES, literal, load_fonts, paragraph

_MARGIN = 54
_WIDTH, _HEIGHT = A4[0] - 2 * _MARGIN, A4[1] - 2 * _MARGIN
_PADDING = 13
_WIDEST_TEXT = 230
_TILES_ACROSS = 4
_ROWS_KEPT_TOGETHER = 20
_TAGS = {"strong": "<b>{}</b>", "em": "<i>{}</i>"}


def render(contents: Contents) -> bytes:
    load_fonts()

    def footer(canvas: Canvas, _: BaseDocTemplate) -> None:
        line = paragraph(shorten(contents.title, 80), "note")
        line.wrapOn(canvas, _WIDTH - 40, _MARGIN)
        line.drawOn(canvas, _MARGIN, 27)
        canvas.setFont(SANS, 7.5)
        canvas.setFillColor(MUTED)
        canvas.drawRightString(_MARGIN + _WIDTH, 30, str(canvas.getPageNumber()))

    file = io.BytesIO()
    page = PageTemplate(frames=[Frame(_MARGIN, _MARGIN, _WIDTH, _HEIGHT, 0, 0, 0, 0)], onPage=footer)
    story = [
        paragraph(contents.title, "h0"),
        paragraph(contents.byline, "byline"),
        HRFlowable("100%", 2, color=BLUE, spaceAfter=9),
    ]
    parts = contents.parts
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        flowables = list(_flowables(part))
        # A note alone at the top of a page would seem to be about what comes next.
        is_noted = isinstance(following, Text) and following.style == "note" and not isinstance(part, Markdown)
        is_long = isinstance(part, Grid) and len(part.rows) > _ROWS_KEPT_TOGETHER
        if (is_noted and not is_long) or (isinstance(part, Text) and isinstance(following, Picture | Tiles)):
            flowables[-1].keepWithNext = True
        story += flowables
    BaseDocTemplate(file, pagesize=A4, pageTemplates=[page], title=contents.title, author=contents.byline).build(story)
    return file.getvalue()


def _flowables(part: Part) -> Iterator[Flowable]:
    match part:
        case Title(text, level):
            yield paragraph(text, f"h{level}")
        case Text(text, style):
            yield paragraph(text, style)
        case Points(items):
            yield from (_indented(literal(item), 1, "•") for item in items)
        case Markdown(source):
            yield from _prose(SyntaxTreeNode(MARKDOWN.parse(source)).children)
        case Picture(png):
            width, height = ImageReader(io.BytesIO(png)).getSize()
            scale = min(_WIDTH / width, _HEIGHT * 0.48 / height, 0.6)
            yield Image(io.BytesIO(png), width * scale, height * scale)
        case Tiles(figures):
            yield _tiles(figures)
        case Grid():
            yield from _tables(part)


def _tiles(figures: Sequence[tuple[str, str]]) -> Table:
    widest = max(stringWidth(figure, BOLD, STYLES["tile"].fontSize) for _, figure in figures) + 20
    across = max(1, min(_TILES_ACROSS, len(figures), int(_WIDTH // widest)))
    across = -(-len(figures) // -(-len(figures) // across))
    tiles = [
        [paragraph(shorten(label, 200), "note"), paragraph(shorten(figure, 200), "tile")] for label, figure in figures
    ]
    rows = [tiles[at : at + across] for at in range(0, len(tiles), across)]
    style: list[Any] = [("BACKGROUND", (0, n), (len(row) - 1, n), "#EDF5FA") for n, row in enumerate(rows)]
    everywhere = [
        ("GRID", 4, "#FFFFFF"),
        ("TOPPADDING", 8),
        ("BOTTOMPADDING", 8),
        ("LEFTPADDING", 9),
        ("VALIGN", "TOP"),
    ]
    style += [(name, (0, 0), (-1, -1), *settings) for name, *settings in everywhere]
    return Table(rows, _WIDTH / across, style=style, spaceBefore=2, spaceAfter=6)


def _tables(grid: Grid) -> Iterator[Table]:
    """Figures that don't fit across the page go on in a further table, beside the same groups."""
    rows = [grid.titles, *grid.rows, *([grid.total] if grid.total else [])]
    widths = []
    for at, title in enumerate(grid.titles):
        texts = [*title.split(), *(row[at] for row in rows[1:])]
        widths.append(min(_WIDEST_TEXT, max((stringWidth(text, BOLD, 8) for text in texts), default=0) + _PADDING))
    groups = list(range(grid.first_figure))
    if grid.first_figure < len(widths) and (spare := _WIDTH / 2 / max(1, sum(widths[at] for at in groups))) < 1:
        widths = [width * spare if at in groups else width for at, width in enumerate(widths)]
    batches = [list(groups)]
    for at in range(grid.first_figure, len(widths)):
        if len(batches[-1]) > len(groups) and sum(widths[column] for column in (*batches[-1], at)) > _WIDTH:
            batches.append(list(groups))
        batches[-1].append(at)
    for batch in batches:
        stretch = _WIDTH / sum(widths[at] for at in batch)
        yield _table(grid, rows, batch, [widths[at] * stretch for at in batch])


def _table(grid: Grid, rows: Sequence[Sequence[str]], columns: Sequence[int], widths: list[float]) -> Table:
    bold = {0, len(rows) - 1} if grid.total else {0}
    cells = [
        [paragraph(row[at], "figure" if at >= grid.first_figure else "cell", bold=n in bold) for at in columns]
        for n, row in enumerate(rows)
    ]
    padding = min(6, min(widths) / 8)
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        ("LEFTPADDING", (0, 0), (-1, -1), padding),
        ("RIGHTPADDING", (0, 0), (-1, -1), padding),
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE),
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, INK),
        *([("LINEABOVE", (0, -1), (-1, -1), 0.7, INK)] if grid.total else []),
    ]
    is_tall = any(len(cell) > 200 for row in rows for cell in row)
    return Table(cells, widths, style=style, repeatRows=1, splitInRow=int(is_tall), spaceBefore=6, spaceAfter=6)


def _indented(markup: str, depth: int, bullet: str | None = None) -> Paragraph:
    indent = 16 * min(depth, 10)
    style = ParagraphStyle(
        "", STYLES["body"], leftIndent=indent, bulletIndent=indent - 14, bulletFontName=SANS, bulletFontSize=9
    )
    style.spaceAfter = 3 if bullet else style.spaceAfter
    return Paragraph(markup, style, bulletText=bullet)


def _prose(nodes: Sequence[SyntaxTreeNode], depth: int = 0, bullet: str | None = None) -> Iterator[Flowable]:
    for node in nodes:
        if node.type == "heading":
            yield Paragraph(_inline(node), STYLES[min(node.tag, "h3")])
        elif node.type == "paragraph":
            yield _indented(_inline(node), depth, bullet if node is nodes[0] else None)
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                yield from _prose(item.children, depth + 1, "•" if node.type == "bullet_list" else f"{number}.")
        elif node.type in ("fence", "code_block"):
            lines = (literal(line.replace(" ", "\xa0")) for line in node.content.splitlines())
            yield Paragraph("<br/>".join(lines), STYLES["code"])
        elif node.type == "table":
            titles, *rows = [[_plain(cell) for cell in row.children] for part in node.children for row in part.children]
            yield from _tables(Grid(titles, rows, len(titles)))
        elif node.type == "hr":
            yield HRFlowable("100%", 0.5, color=RULE, spaceBefore=6, spaceAfter=6)
        else:
            yield from _prose(node.children, depth + 1)


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(map(_plain, node.children)) if node.children else node.content


def _inline(node: SyntaxTreeNode) -> str:
    inner = "".join(map(_inline, node.children))
    if node.type == "link" and str(node.attrs["href"]).startswith(("https://", "http://", "mailto:")):
        return f'<a href={quoteattr(str(node.attrs["href"]))} color="{BLUE}">{inner}</a>'
    if node.type == "code_inline":
        return f'<font name="{MONO}">{literal(node.content)}</font>'
    if node.children:
        return _TAGS.get(node.type, "{}").format(inner)
    return {"softbreak": " ", "hardbreak": "<br/>"}.get(node.type) or literal(node.content)
