"""Counts, ordinals and years, and the amounts that thresholds compare with."""

from datetime import date

from workbench.language.numbers import find_numbers
from workbench.language.understanding.sentence import Grammar, Sentence, Tags, span

COUNTS = Grammar[date]()
_MOST_DIGITS = 9


@COUNTS.rule("CODE")
def _digits(today: date, text: str) -> Tags | None:
    if text.startswith("'"):
        return {"YEAR": full_year(int(text[1:]), today)}
    if sum(map(text.count, "-/.")) == 2:
        return {"DATE": text}
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        return None
    is_year = len(text) == 4 and 1900 <= int(text) < 2100
    return dict.fromkeys(["WHOLE", *["YEAR"] * is_year, *["TWO_DIGITS"] * (len(text) == 2)], int(text))


@COUNTS.rule("WHOLE ~ORDINAL_ENDING")
def _ordinal(today: date, number: int) -> Tags:
    return {"ORDINAL": number}


@COUNTS.rule("SPELT ORDINAL")
def _spelt_ordinal(today: date, tens: int, ones: int) -> Tags | None:
    return {"ORDINAL": tens + ones} if tens >= 20 and ones < 10 else None


@COUNTS.rule("SPELT SPELT?")
def _spelt(today: date, first: int, second: int | None) -> Tags | None:
    is_one_number = second is None or (first >= 20 and 0 < second < 10)
    return {"WHOLE": first + (second or 0)} if is_one_number else None


def mark_amounts(sentence: Sentence) -> None:
    """Tag each number that is no part of a name or a date, with its sign, scale and unit."""
    for number in find_numbers(sentence.text):
        tokens = [
            token for token in sentence.tokens if span([token])[1] > number.start and span([token])[0] < number.end
        ]
        if number.value is None or not tokens or span(tokens) != (number.start, number.end):
            continue
        # "2025 % change" has a year, and "over 2025 euros" has none.
        is_year = tokens[0].has("YEAR") and not sentence.before(tokens[0]).has("BOUND")
        if len(tokens) == 1 and tokens[0].has("WHOLE", "CODE"):
            tokens[0].tags["AMOUNT"] = number
        elif not (is_year or any(token.has("VALUE", "PERIOD", "RANK") for token in tokens)):
            sentence.merge(tokens[0], tokens[-1], {"AMOUNT": number})


def full_year(year: int, today: date) -> int:
    """The year that two digits stand for."""
    return year if year > 99 else year + (2000 if year <= today.year % 100 + 10 else 1900)
