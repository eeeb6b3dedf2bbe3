"""A report as a workbook: the summary, a sheet for each result with all its rows, and the appendix.

Every cell is written by its type, so that no text is ever read as a formula, a number or a link.
"""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Any

from PIL import Image
from xlsxwriter import Workbook

from workbench.present.figures import Heading, format_value
from workbench.present.palette import BLUE, MUTED
from workbench.present.table import tabulate
from workbench.query import Result
from workbench.reports.parts import (
    CUT_SHORT,
    MARKDOWN,
    Contents,
    Grid,
    Markdown,
    Part,
    Picture,
    Points,
    Text,
    Tiles,
    Title,
)

_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 16},
    "heading": {"bold": True, "font_size": 12},
    "body": {"text_wrap": True, "valign": "top"},
    "note": {"text_wrap": True, "valign": "top", "font_color": MUTED, "font_size": 9},
    "warning": {"text_wrap": True, "valign": "top", "bg_color": "#FCF3E0"},
    "header": {"bold": True, "font_color": "#FFFFFF", "bg_color": BLUE, "text_wrap": True},
    "cell": {},
    "total": {"bold": True, "top": 1},
}
_DATES = {"month": "mmm yyyy", "year": "yyyy"}
# Sentences run across this many columns, which hold about this many characters.
_ACROSS, _LINE = 5, 105
_COLUMN_WIDTH, _PICTURE_PIXELS, _ROW_PIXELS = 22, 760, 20
_EXACT = 10**15


def render(contents: Contents) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as workbook:
        workbook.set_properties({"title": contents.title[:255]})
        book = _Book(workbook)
        prose = [part for one in contents.sections if not one.result for part in (Title(one.title), *one.parts)]
        book.add("Summary", [Title(contents.title, 1), Text(contents.byline, "note"), *contents.summary, *prose])
        for section in (section for section in contents.sections if section.result):
            book.add_result(section.title, section.parts)
        book.add("Appendix", contents.appendix)
    return file.getvalue()


class _Book:
    def __init__(self, workbook: Workbook) -> None:
        self._workbook = workbook
        # Excel keeps "History" for itself.
        self._names = {"summary", "appendix", "history"}
        self._sheet: Any = None
        self._row = 0
        self._format = cache(self._new_format)

    def add(self, name: str, parts: Iterable[Part]) -> None:
        self._sheet, self._row = self._workbook.add_worksheet(name), 0
        self._sheet.hide_gridlines(2)
        self._sheet.set_column(0, 250, _COLUMN_WIDTH)
        self._sheet.fit_to_pages(1, 0)
        for part in parts:
            self._write(part)

    def add_result(self, title: str, parts: Sequence[Part]) -> None:
        """The table comes last, where any number of rows leaves the rest in view, and the chart beside it."""
        words = [part for part in parts if isinstance(part, Text | Points) and part != Text(CUT_SHORT, "note")]
        self.add(self._name(title), [Title(title, 1), *words])
        result = next(part.result for part in parts if isinstance(part, Grid | Tiles) and part.result)
        for picture in (part for part in parts if isinstance(part, Picture)):
            self._place(picture, 1, max(_ACROSS, len(result.columns)))
        self._figures(result)

    def _name(self, title: str) -> str:
        stem = " ".join(re.sub(r"[\[\]:*?/\\'\x00-\x1f\U00010000-\U0010ffff]", " ", title).split()) or "Result"
        name, count = stem[:31].strip(), 1
        while name.lower() in self._names:
            count += 1
            name = f"{stem[:26].strip()} {count}"
        self._names.add(name.lower())
        return name

    def _new_format(self, style: str, number: str = "General", align: str = "") -> Any:
        return self._workbook.add_format(
            {**_STYLES[style], "num_format": number, **({"align": align} if align else {})}
        )

    def _write(self, part: Part) -> None:
        match part:
            case Title(text, level) if text:
                self._row += bool(self._row)
                self._sheet.write_string(self._row, 0, text, self._format("title" if level == 1 else "heading"))
                self._row += 1
            case Text(text, style):
                self._sentence(text, style)
            case Points(items):
                for item in items:
                    self._sentence(item, "body")
            case Markdown(source):
                self._markdown(source)
            case Picture():
                self._row += self._place(part, self._row, 0)
            case Grid(titles, rows):
                self._sheet.set_column(len(titles) - 1, len(titles) - 1, 2 * _COLUMN_WIDTH)
                for look, row in [("header", titles), *(("body", row) for row in rows)]:
                    for column, text in enumerate(row):
                        self._sheet.write_string(self._row, column, text, self._format(look))
                    self._row += 1

    def _sentence(self, text: str, style: str) -> None:
        # Excel doesn't size a merged row to its text.
        self._sheet.merge_range(self._row, 0, self._row, _ACROSS - 1, "", self._format(style))
        self._sheet.write_string(self._row, 0, text, self._format(style))
        self._sheet.set_row(self._row, min(400, 15 * (len(text) // _LINE + 1) + 2))
        self._row += 1

    def _markdown(self, source: str) -> None:
        tokens, cells = MARKDOWN.parse(source), []
        for before, token in zip([None, *tokens], tokens, strict=False):
            text = "".join(child.content or " " * child.type.endswith("break") for child in token.children or ())
            opened = before.type if before else ""
            if opened in ("th_open", "td_open"):
                cells.append(text)
            elif token.type == "tr_close":
                self._write(Text(" | ".join(cells)))
                cells.clear()
            elif text := text or token.content:
                self._write(Title(text) if opened == "heading_open" else Text(text))

    def _place(self, picture: Picture, row: int, column: int) -> int:
        """Gives the number of rows that the picture covers."""
        image = Image.open(io.BytesIO(picture.png))
        width, height = image.size
        options = {"image_data": io.BytesIO(picture.png), "description": picture.description, "x_offset": 12}
        # Excel sizes an image by its resolution, against the screen's 96 dots an inch.
        scale = _PICTURE_PIXELS / width * image.info["dpi"][0] / 96
        self._sheet.insert_image(row, column, "chart.png", {**options, "x_scale": scale, "y_scale": scale})
        return int(_PICTURE_PIXELS * height / width / _ROW_PIXELS) + 2

    def _figures(self, result: Result) -> None:
        table, top = tabulate(result, 0), self._row + 1
        count, is_whole = table.omitted, not result.query.having and result.query.limit is None
        labels = ["Total" if is_whole else "Total of all rows", *[""] * len(result.query.by)]
        for at, column in enumerate(table.columns):
            number, align = _number_format(column.heading), "right" if column.heading else "left"
            self._sheet.write_string(top, at, column.title, self._format("header", align=align))
            for row, value in enumerate(result.columns[column.name], top + 1):
                is_nameless = value is None and not column.heading
                self._cell(
                    row,
                    at,
                    format_value(None) if is_nameless else value,
                    "cell",
                    _DATES.get(column.name, number),
                    align,
                )
            if table.total:
                total = result.total[column.name] if column.heading else labels[at]
                self._cell(top + count + 1, at, total, "total", number, align)

    def _cell(self, row: int, column: int, value: Any, style: str, number: str, align: str) -> None:
        if value is None or value == "" or value != value:
            self._sheet.write_blank(row, column, None, self._format(style))
        elif isinstance(value, date) and value.year >= 1900:
            shown = number if "yy" in number else "d mmm yyyy hh:mm" if isinstance(value, datetime) else "d mmm yyyy"
            self._sheet.write_datetime(row, column, value, self._format(style, shown, align))
        # Excel keeps 15 digits, so a longer code or amount would silently change.
        elif type(value) in (int, float, Decimal) and (
            abs(value) < _EXACT or (type(value) is float and abs(value) < 1e308)
        ):
            self._sheet.write_number(row, column, value, self._format(style, number, align))
        else:
            self._sheet.write_string(row, column, format_value(value), self._format(style, align=align))


def _number_format(heading: Heading | None) -> str:
    if heading is None:
        return "General"
    # A percentage stays the number that the result has, such as 87.4, so the sign is only shown.
    digits = f"#,##0{'.' * bool(heading.decimals)}{'0' * heading.decimals}" + ('"%"' if heading.unit == "%" else "")
    return f"+{digits};-{digits};{digits}" if heading.is_change else digits
