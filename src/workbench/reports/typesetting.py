"""Fonts, styles and paragraphs for the PDF. The fonts come with matplotlib, so there is nothing to install."""

import unicodedata
from collections.abc import Container
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import matplotlib
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from workbench.present.palette import INK, MUTED

SANS, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
_ITALIC, _BOLD_ITALIC = "DejaVuSans-Oblique", "DejaVuSans-BoldOblique"
# DejaVu has no East Asian scripts. PDF readers supply these fonts themselves, each for one character set.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}


def _style(size: float, **settings: Any) -> ParagraphStyle:
    return ParagraphStyle(
        "", **{"fontName": SANS, "fontSize": size, "leading": size * 1.4, "textColor": INK, **settings}
    )


STYLES = {
    "h0": _style(20, fontName=BOLD, leading=25, spaceAfter=5),
    "h1": _style(15, fontName=BOLD, spaceBefore=20, spaceAfter=5, keepWithNext=True),
    "h2": _style(13, fontName=BOLD, spaceBefore=20, spaceAfter=5, keepWithNext=True),
    "h3": _style(10.5, fontName=BOLD, spaceBefore=12, spaceAfter=4, keepWithNext=True),
    "body": _style(9.5, spaceAfter=6),
    "byline": _style(9.5, textColor=MUTED, spaceAfter=8),
    "note": _style(7.5, textColor=MUTED, spaceAfter=2),
    "warning": _style(
        9.5, backColor="#FCF3E0", borderPadding=5, leftIndent=5, rightIndent=5, spaceBefore=9, spaceAfter=11
    ),
    "code": _style(8, fontName=MONO, leftIndent=10, spaceAfter=6),
    "cell": _style(8),
    "figure": _style(8, alignment=2),
    "tile": _style(13, fontName=BOLD),
}


@cache
def load_fonts() -> Container[int]:
    """Register the fonts, and give the characters that the main one has."""
    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    fonts = {name: TTFont(name, folder / f"{name}.ttf") for name in (SANS, BOLD, _ITALIC, _BOLD_ITALIC, MONO)}
    for font in (*fonts.values(), *map(UnicodeCIDFont, _EAST_ASIAN)):
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(SANS, SANS, BOLD, _ITALIC, _BOLD_ITALIC)
    return frozenset(fonts[SANS].face.charToGlyph)


def literal(text: str) -> str:
    """Text as the markup of a paragraph that shows just that text."""
    runs = ((font, "".join(run)) for font, run in groupby(text, _font_for))
    return "".join(_run(font, run) for font, run in runs)


def paragraph(text: str, style: str = "body", *, bold: bool = False) -> Paragraph:
    return Paragraph(f"<b>{literal(text)}</b>" if bold else literal(text), STYLES[style])


def _font_for(character: str) -> str | None:
    if ord(character) in load_fonts() or unicodedata.category(character) == "Cc":
        return SANS
    return next((font for font, encoding in _EAST_ASIAN.items() if character.encode(encoding, "ignore")), None)


def _run(font: str | None, text: str) -> str:
    if font is None:
        # Empty boxes would make different names look alike.
        return "".join(f"[U+{ord(character):04X}]" for character in text)
    return escape(text) if font == SANS else f'<font name="{font}">{escape(text)}</font>'
