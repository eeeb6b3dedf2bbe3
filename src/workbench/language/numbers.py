"""Reads numbers as people type them: "283,590", "€50k", "87.4 percent", "twenty-five".

What could be read in two ways, such as "1.234,5", "3/4" or "two thirds", is never guessed at: its `value` is None.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise


def _words(text: str) -> list[str]:
    return text.split()


_SMALL = _words(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = _words("twenty thirty forty fifty sixty seventy eighty ninety")
SPELLED = {word: n for n, word in enumerate(_SMALL)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {
    "k": 10**3,
    "m": 10**6,
    "mn": 10**6,
    "mm": 10**6,
    "mln": 10**6,
    "b": 10**9,
    "bn": 10**9,
    "bln": 10**9,
    "tn": 10**12,
    "tln": 10**12,
}
# Next to one of these, a number is only part of a quantity.
_PARTS = _words(
    "half halves thirds? quarters?(?=\\s(?:of|\\w+llion)\\b) fourths? fifths? sixths? sevenths? eighths? ninths? "
    "\\w+teenths? \\w+tieths? tenths? elevenths? twelfths? \\w+(?:dred|sand|llion)ths? "
    f"point(?=[\\s-](?:\\d|oh\\b|nought|{'|'.join(SPELLED)})) "
    "dozens hundreds thousands millions billions lakhs? crores? grand cents?"
)

# How each unit is written. A sign that several currencies use fits each of them.
UNITS = {
    "%": ("%", "percent", "per cent", "pct"),
    "points": (
        "percentage points",
        "percentage point",
        "percentage-point",
        "points",
        "point",
        "pts",
        "pp",
        "ppt",
    ),
    "EUR": ("€", "euros", "euro"),
    "GBP": ("£", "pounds sterling", "pounds", "pound"),
    "USD": ("$", "US$", "dollars", "dollar", "US dollars"),
    "CAD": ("$", "C$", "CA$", "dollars", "dollar", "Canadian dollars"),
    "AUD": ("$", "A$", "AU$", "dollars", "dollar", "Australian dollars"),
    "NZD": ("$", "NZ$", "dollars", "dollar"),
    "SGD": ("$", "S$", "dollars", "dollar"),
    "HKD": ("$", "HK$", "dollars", "dollar"),
    "BRL": ("R$", "reais"),
    "JPY": ("¥", "yen"),
    "CNY": ("¥", "yuan", "RMB"),
    "INR": ("₹", "rupees"),
    "KRW": ("₩",),
    "CHF": ("Swiss francs", "francs"),
    "SEK": ("kr", "kronor"),
    "NOK": ("kr", "kroner"),
    "DKK": ("kr", "kroner"),
    "PLN": ("zł", "zloty"),
    "MXN": ("MX$", "pesos"),
    "ZAR": ("rand",),
}
_MEANINGS: dict[str, list[str]] = {}
for _unit, _spellings in UNITS.items():
    for _spelling in (_unit, *_spellings):
        _MEANINGS.setdefault(_spelling.casefold(), []).append(_unit)


def _any(words: Iterable[str]) -> str:
    return "|".join(sorted(map(re.escape, words), key=len, reverse=True))


_SIGN = r"(?:[-+−–]|minus\s|negative\s)"
_LEADING = _any(word for word in _MEANINGS if word.upper() in UNITS or not word[-1].isalpha() if word != "%")
_WORD = rf"(?:{_any([*SPELLED, *_SCALES])})\b"
_NUMBER = re.compile(
    rf"""
    (?:(?<![\w%)])(?P<sign>{_SIGN}))?
    (?:(?<![^\W\d])(?P<before>{_LEADING})\s?(?P<inner_sign>{_SIGN})?|(?<!\w))
    (?:
        (?P<digits>\.?\d+(?:(?:[.,/:'’]|e[-+]?|x|\s(?=\d{{3}}\b)|\s+(?=\d+/\d))\d+)*)
        (?:(?P<short>{_any(_SHORT_SCALES)}|\s+(?:k|mn|mln|bn|bln|tn|tln|(?-i:[MB])))\b
          |(?P<long>(?:[\s-](?:{_any(_SCALES)})\b)+))?
      | (?P<words>(?:a\s(?=(?:{_any(_SCALES)})\b))?{_WORD}(?:(?:[ ]+|-|(?<=dred|sand|lion),?[ ]+(?:and[ ]+)?){_WORD})*)
    )
    (?P<part>(?:\sand\s(?:an?|{_WORD}(?:[\s-]{_WORD})?))?[\s-]+(?:{"|".join(_PARTS)})\b(?:[\s-]{_WORD})*
        |\sand\s(?:a|three)\squarters?|(?<=ty)-(?:first|second))?
    (?:[\s-]?(?P<after>{_any(_MEANINGS)})(?![^\W\d])(?(before)(?!\s?\d)))?
    (?P<tail>\w+)?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[\u00a0\u202f\u2009]\d{3})+)(?:\.\d+)?", re.ASCII)
_NUMBERED = re.compile(r"\d\d?\s*[-–.:)_]\s*([^\W\d]{2}.*)")
_PART_BEFORE = re.compile(
    r"\b(?:(?:half|thirds? of|quarters?(?: of)?|few|several|couple(?: of)?)\s+(?:an?\s+)?|nought\s|point\s)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Number:
    # None if it can't be read with certainty.
    value: Decimal | None
    # Its place in the text, with its sign and unit.
    start: int
    end: int
    # A currency, percent or points as written, in lower case. `fits` compares it with a measure's unit.
    unit: str = ""
    is_signed: bool = False
    is_spelled: bool = False
    # As in "284k" and "1.2 million".
    is_scaled: bool = False


def find_numbers(text: str) -> Iterator[Number]:
    """Each number in a text. Digits that end a word, as in "Q3", aren't one."""
    numbers = [_read(found) for found in _NUMBER.finditer(text)]
    joined = {at for at, pair in enumerate(pairwise(numbers)) if _run_together(text, *pair)}
    for at, number in enumerate(numbers):
        yield replace(number, value=None) if at in joined or at - 1 in joined else number


def read_number(text: str) -> Number | None:
    """The number that the whole text is, if it can be read with certainty."""
    text = text.strip()
    number = next(find_numbers(text), None)
    return number if number and number.value is not None and (number.start, number.end) == (0, len(text)) else None


def without_its_number(value: str) -> str | None:
    """The name in a value such as "1-URGENT", whose number only sorts it."""
    found = _NUMBERED.fullmatch(value)
    return found[1] if found else None


def fits(written: str, unit: str) -> bool:
    """Whether a unit as someone wrote it, such as "€" or "euros", can stand for a measure's unit."""
    written, unit = written.casefold(), unit.casefold()
    # A registry that says only "$" means the commonest of them.
    meant = _MEANINGS.get(unit, [unit])[0]
    return written == unit or meant in _MEANINGS.get(written, ())


def _read(found: re.Match[str]) -> Number:
    value = _digits(found) if found["digits"] else _spelled(re.findall(r"\w+", found["words"].lower()))
    signs = [sign for sign in found.group("sign", "inner_sign") if sign]
    units = [unit.casefold() for unit in found.group("before", "after") if unit]
    before = found.string[max(0, found.start() - 20) : found.start()]
    is_part = found["part"] or (found["words"] and _PART_BEFORE.search(before))
    if is_part or found["tail"] or len(signs) > 1 or (len(units) > 1 and not (fits(*units) or fits(*units[::-1]))):
        value = None
    if value is not None and signs and signs[0] != "+":
        value = value.copy_negate()
    is_scaled = bool(found["short"] or found["long"])
    return Number(value, *found.span(), units[-1] if units else "", bool(signs), bool(found["words"]), is_scaled)


def _run_together(text: str, first: Number, second: Number) -> bool:
    """Whether two numbers may be the halves of one: "15 dollars 50", "3 hundred and 21", "one over three"."""
    gap = text[first.end : second.start].strip(" ").lower()
    is_spelled = first.is_spelled or second.is_spelled
    is_ordinal = bool(re.search(r"\d(st|nd|rd|th)$", text[first.start : first.end]))
    ends_in_a_word = text[first.end - 1].isalpha() and not (is_ordinal or (second.unit and first.unit))
    if gap in ("", "-"):
        return (is_spelled and not second.unit) or ends_in_a_word or text[second.start : second.end].isalpha()
    if gap == "and":
        return ends_in_a_word and (bool(first.unit) or not first.is_spelled) and not second.is_scaled
    return gap.startswith("^") or (gap in ("out of", "over", "in") and is_spelled)


def _digits(found: re.Match[str]) -> Decimal | None:
    if not _PLAIN.fullmatch(found["digits"]):
        return None
    value = Decimal(re.sub(r"[^\d.]", "", found["digits"]))
    for word in re.findall(r"\w+", (found["short"] or found["long"] or "").lower()):
        value *= (_SCALES | _SHORT_SCALES)[word]
    return value


def _spelled(words: list[str]) -> Decimal | None:
    """Words in their proper order only: "nineteen ninety" and "two three" aren't sums."""
    total, group, last_scale = 0, 0, 10**15
    for word in (word for word in words if word not in ("a", "and")):
        if word in SPELLED:
            has_room = group % 100 == 0 or (group % 10 == 0 and group % 100 >= 20 and SPELLED[word] < 10)
            if not has_room or (word == "zero" and len(words) > 1):
                return None
            group += SPELLED[word]
        elif (scale := _SCALES[word]) >= last_scale or (total and not group) or (scale < 1000 and group >= 100):
            return None
        elif scale < 1000:
            group = (group or 1) * scale
        else:
            total, group, last_scale = total + (group or 1) * scale, 0, scale
    return Decimal(total + group)
