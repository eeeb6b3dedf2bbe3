"""What a column's name says about it."""

import re
import unicodedata
from collections.abc import Sequence

Words = tuple[str, ...]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


IDS = _words("id ids uuid guid key code no nr num number ref reference sku zip zipcode postcode postal isbn ean index")
CALENDAR = _words("year quarter month week day weekday hour minute yr")
CLASSES = _words("priority class level tier grade type status category group segment zone floor version rank size")
COORDINATES = _words("lat latitude lon lng long longitude")
CONTACTS = _words("phone mobile fax tel telephone ssn iban")
# Free text, and what identifies a person.
UNGROUPED = _words(
    "comment comments note notes remark remarks description address street phone mobile fax email mail url "
    "password token secret ssn iban firstname lastname surname"
)
# Names that mean something else in each table.
GENERIC = _words("name title label type kind status category class code size level priority value")
RATES = _words(
    "rate ratio pct percent percentage share per avg average mean median min max std score rating unit index "
    "price temp temperature age speed probability ctr cpc cpm cpa roas roi aov nps cumulative running ytd "
    "star year"
)
WAITS = _words("wait waiting transit delay latency turnaround duration elapsed resolution stay")
# What makes a price an amount.
WHOLE = _words("total extended")
# Amounts in some tables and fractions in others.
EITHER = _words("discount tax vat margin commission")
_STOCKS = _words("balance bal stock inventory hand headcount backlog subscribers population mrr avail available")
COSTS = _words("cost fee salary")
AMOUNTS = _words(
    "amount amt total sum revenue turnover income profit spend spent budget expense fare tip paid payment refund "
    "charge value net gross freight penalty cogs gmv quantity qty count cnt volume weight distance demand "
    "sold shipped ordered delivered returned produced usage consumption generation production output precipitation "
    "rainfall target forecast actual donation premium pay wage bonus debit credit loss waste "
    "footfall attendance mileage tonnage overtime downtime traffic throughput energy fuel spending funding rent "
    "shipping interest subtotal billed invoiced received purchased scrap cash "
    "umsatz betrag menge anzahl kosten montant quantite importe cantidad"
)
_NOT_PLURAL = _words("status class address celsius series basis bus gas plus radius mass process progress ms")
_UNITS = {
    **{code: code.upper() for code in _words("eur usd gbp chf jpy cad aud inr cny sek nok dkk pln brl mxn zar nzd")},
    **{unit: unit for unit in _words("kg g mg km cm mm ml ms tonnes litres liters miles hours minutes seconds days")},
    **{"pct": "%", "percent": "%", "percentage": "%", "kwh": "kWh", "mwh": "MWh", "gb": "GB", "units": "units"},
    **{"mins": "minutes", "hrs": "hours", "secs": "seconds"},
}
_ABBREVIATIONS = {
    **{"acct": "account", "amt": "amount", "avail": "available", "bal": "balance", "cnt": "count", "cust": "customer"},
    **{"dept": "department", "dest": "destination", "mfgr": "manufacturer", "mfr": "manufacturer", "mkt": "market"},
    **{"prod": "product", "qty": "quantity", "rev": "revenue", "temp": "temperature", "txn": "transaction"},
}
_SYMBOLS = {"%": " pct ", "€": " eur ", "$": " usd ", "£": " gbp ", "#": " no ", "ß": "ss"}
# Endings that old schemas glue to the word before, as in orderkey.
_GLUED = re.compile(r"(.{3,})(key|price|cost|number|num|date|qty|bal|name|flag|status|priority|segment|mode|code)")
_NOT_GLUED = _words("turkey hockey monkey candidate mandate global surname platinum zipcode postcode barcode")


def words_of(name: str) -> Words:
    """The words of a name such as "Unit Price (€)", unitPrice or unitprice."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name).translate(str.maketrans(_SYMBOLS))
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))
    found: list[str] = []
    for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain).lower()):
        found += glued.groups() if word not in _NOT_GLUED and (glued := _GLUED.fullmatch(word)) else [word]
    return tuple(found) or ("column",)


def without_prefix(names: Sequence[Words]) -> list[Words]:
    """Drop the letter or two with which some schemas start each column of a table, as in l_quantity."""
    is_prefixed = len(names) > 2 and all(len(n) > 1 and n[0] == names[0][0] and len(n[0]) < 3 for n in names)
    return [words[is_prefixed:] for words in names]


def as_name(words: Sequence[str]) -> str:
    name = "_".join(words)[:100]
    return name if name[0].isalpha() else f"n_{name}"


def spelt_out(phrase: str) -> str:
    return " ".join(_ABBREVIATIONS.get(word, word) for word in phrase.split())


def singular(word: str) -> str:
    if not is_plural(word) or word in ("species", "series"):
        return word
    return re.sub(r"ies$", "y", word) if word.endswith("ies") else re.sub(r"(?:(?<=ss)|(?<=[xh]))es$|s$", "", word)


def is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith("ss") and word not in _NOT_PLURAL


def is_stock(words: Words) -> bool:
    """Whether a figure is a level at one moment, and not a flow."""
    return not _STOCKS.isdisjoint(words) or split_unit(words)[0] == ("arr",)


def split_unit(words: Words) -> tuple[Words, str]:
    """A name without the unit that it ends or starts with, and that unit."""
    if words[-1] in _UNITS and "per" not in words:
        rest = words[:-1]
        return (rest[:-1] if rest[-1:] == ("in",) else rest) or words, _UNITS[words[-1]]
    return words, _UNITS[words[0]] if words[0] in ("pct", "percent", "units") else ""
