"""Splits text into words, and reduces each to the forms in which it is compared."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_WORD = re.compile(
    r"""
      \d{4}[-/]\d\d?[-/]\d\d?(?!\d) | \d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?!\d)   # a date
    | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) | \d+(?:\.\d+)? | (?<!\w)\.\d+                       # a number
    | (?<=\w)['’](?:s|d|m|ll|re|ve)\b | ['’]\d\d\b                                            # 's, and '25
    | [^\W\d_]+(?:['’]t\b)?
    | [<>!]= | (?<!\w)[-–] | [-–](?!\w) | [^\w\s'’‘"“”`–-]                                    # a mark
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SAME = {"&": "and", "%": "percent", "pct": "percent", "percentage": "percent", "–": "-", "—": "-", "avg": "average"}


class Word(NamedTuple):
    text: str
    form: str
    start: int
    end: int

    @property
    def key(self) -> str:
        return singular(self.form)


def split(text: str) -> list[Word]:
    """Letters and digits part ("Q1", "50k"), and so do the halves of a hyphenated word."""
    return [Word(found[0], fold(found[0]), *found.span()) for found in _WORD.finditer(text)]


def forms(text: str) -> tuple[str, ...]:
    return tuple(fold(found[0]) for found in _WORD.finditer(text))


def is_mark(form: str) -> bool:
    return not form[:1].isalnum()


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """Without letter case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    form = "".join(letter for letter in letters if not unicodedata.combining(letter)) or text
    return _SAME.get(form, form)


@lru_cache(maxsize=65536)
def singular(form: str) -> str:
    """A key that a noun shares with its plural. It need not be a word."""
    if len(form) > 2 and form.endswith("s") and not form.endswith(("ss", "us", "is")):
        form = form[:-1]
    if len(form) > 3 and form.endswith("ie"):
        return form[:-2] + "y"
    return form[:-1] if form.endswith(("sse", "xe", "che", "she", "tuse")) else form


@lru_cache(maxsize=65536)
def stem(form: str) -> str:
    """A key that a regular verb shares with its other forms and its noun: "shipped" and "shipping"."""
    key = singular(form)
    for ending, replacement in (("ied", "y"), ("ed", ""), ("ing", ""), ("ion", ""), ("ment", "")):
        if key.endswith(ending) and len(key) - len(ending) >= 3:
            key = key.removesuffix(ending) + replacement
            break
    key = key.removesuffix("e") if len(key) > 3 else key
    key = key.removesuffix("at") if len(key) > 6 else key
    return key[:-1] if len(key) > 3 and key[-1] == key[-2] else key
