"""Masks the personal data that has a recognisable shape, before text goes to a model. Names have no such shape."""

import re
from collections.abc import Mapping
from typing import Any

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_IBAN = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b")
_CARD = re.compile(r"(?<![\w.,-])\d{4}(?:[ -]?\d{2,6}){3,4}(?![\w-])")
_NATIONAL_ID = re.compile(r"(?<![\w-])\d{3}-\d{2}-\d{4}(?![\w-])")
# Figures and dates are digits too, so a number must have a country code, a leading zero or the American layout.
_PHONE = re.compile(
    r"(?<![\w.,-])(?:\+\d(?:[ ()-]{0,2}\d){7,14}|0\d{1,4}(?: ?\d){7,9}"
    r"|(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4})(?![\w-])"
)


def redact(value: Any) -> Any:
    """Text, or JSON that holds text, with each e-mail address, bank account, card, id and phone number masked."""
    if isinstance(value, Mapping):
        return {key: redact(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [redact(item) for item in value]
    if not isinstance(value, str):
        return value
    text = _IBAN.sub("[bank account]", _EMAIL.sub("[e-mail address]", value))
    text = _CARD.sub(lambda found: "[card number]" if _is_card(found[0]) else found[0], text)
    return _PHONE.sub("[phone number]", _NATIONAL_ID.sub("[id number]", text))


def _is_card(text: str) -> bool:
    """Luhn's check, which every card number passes."""
    digits = [int(digit) for digit in reversed(text) if digit.isdigit()]
    total = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return 13 <= len(digits) <= 19 and total % 10 == 0
