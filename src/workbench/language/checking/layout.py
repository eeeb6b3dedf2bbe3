"""Reads a text's layout: headings, lists and tables say what the figures under them are figures of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from workbench.language.checking.grammar import find
from workbench.language.checking.lexicon import Lexicon
from workbench.language.checking.mentions import Mention, as_filler, of_kind, read

_MARKER = re.compile(r"\s*(?:(?P<heading>#{1,6})|(?P<item>[-*+•]|\(?\d{1,3}[.)])|>+)\s+")
_EMPHASIS = re.compile(r"`|(?<! )\*+|\*+(?! )|(?<!\w)_+|_+(?!\w)")
_RULE = re.compile(r"[\s|:=_*-]*")
# A line goes on where it breaks off long and unpunctuated, or the next begins in lower case and is no "label: figure".
_LINE = re.compile(r"(?:(?:(?![-*+•] ).{50,}[\w,]\n(?=[^\W\d])|.*[a-z,]\n(?=[a-z]))(?![^\n]*[:|]))*.+")
_NUMBERING = {"#", "no", "no.", "rank"}
# Markdown's headings have the depths 1 to 6.
TITLE, PARAGRAPH, ITEM = 7, 8, 9


@dataclass(frozen=True)
class Passage:
    """A line or a table's cell. It is read in the light of the last passage of lesser depth."""

    text: str
    sentences: list[list[Mention]]
    depth: int
    # It announces what follows, as a heading does.
    is_lead: bool = False


def passages(text: str, lexicon: Lexicon) -> Iterator[Passage]:
    header: list[str] = []
    for offset, line in _lines(text):
        if "|" not in line:
            header = []
        if _RULE.fullmatch(line):
            continue
        is_ruled = "|" in line and re.match(r"\n[ |:]*-[ |:-]*(\n|$)", text[offset + len(line) :])
        if header:
            yield from _cells(header, line, offset, lexicon)
        elif is_ruled or (
            _has_columns(line, text[offset + len(line) + 1 : offset + len(line) + 1000])
            and not re.search(r"\|[^|\w]*\d", line)
        ):
            header = [cell for _, cell in _split(line)]
        else:
            yield _prose(line, offset, lexicon)


def _has_columns(line: str, rest: str) -> bool:
    """A table needs no rule under its titles, nor bars at its sides."""
    below = rest.partition("\n")[0]
    return line.lstrip().startswith("|") or (below.count("|") == line.count("|") > 0 and ":" not in line)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A sentence that was wrapped is one line."""
    for found in _LINE.finditer(text):
        yield found.start(), found[0].replace("\n", " ")


def _plain(text: str) -> str:
    return _EMPHASIS.sub("", text).strip()


def _prose(line: str, offset: int, lexicon: Lexicon) -> Passage:
    marker = _MARKER.match(line)
    text = _plain(line[marker.end() :] if marker else line)
    mentions = read(text, offset, lexicon)
    sentences: list[list[Mention]] = [[]]
    for at, mention in enumerate(mentions):
        is_abbreviation = at and mentions[at - 1].word in ("vs", "approx", "avg")
        if mention.kind != "stop":
            sentences[-1].append(mention)
        elif not is_abbreviation:
            sentences.append([])
    sentences = _with_afterthoughts([sentence for sentence in sentences if sentence])
    if marker and marker["heading"]:
        return Passage(text, sentences, len(marker["heading"]), is_lead=True)
    is_title = not text.endswith((".", "!", "?")) and not of_kind(mentions, "figure")
    if marker and marker["item"]:
        return Passage(text, sentences, ITEM + len(line) - len(line.lstrip()), is_lead=True)
    is_lead = is_title or text.endswith(":")
    return Passage(text, sentences, TITLE if is_title and len(sentences) == 1 else PARAGRAPH, is_lead)


def _with_afterthoughts(sentences: list[list[Mention]]) -> list[list[Mention]]:
    """ "It's 5. That's the score for Bath." is one statement."""
    joined = sentences[:1]
    for sentence in sentences[1:]:
        if find("afterthought", sentence, sentence[0]) and not of_kind(
            sentence, "figure", "rank", "comparison", "direction"
        ):
            joined[-1] = [*joined[-1], *_unbroken(sentence)]
        else:
            joined.append(sentence)
    return joined


def _split(line: str) -> list[tuple[int, str]]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    return [(found.start(), _plain(found[1])) for found in re.finditer(r"((?:\\\||[^|])*)\|", f"{inner}|")]


def _cells(header: list[str], line: str, offset: int, lexicon: Lexicon) -> Iterator[Passage]:
    """Each figure is read as a sentence of its row's labels, its column's title and itself."""
    labels: list[Mention] = []
    figures: list[list[Mention]] = []
    for column, (at, cell) in enumerate(_split(line)):
        title = header[column] if column < len(header) else ""
        if title.casefold() in _NUMBERING and cell.rstrip(".").isdigit() and column == 0:
            continue
        # "Week" and "12" name a week, but under "March", 12 is a figure and no day.
        joint = ": " if of_kind(read(title, 0, lexicon), "period") else " "
        together = read(f"{title}{joint}{cell}", offset + at - len(title), lexicon)
        if not of_kind(together, "figure", "missing") or (
            column == 0 and not of_kind(read(cell, 0, lexicon), "figure")
        ):
            is_code = len(together) == 1 or of_kind(together, "value")
            # The first title may say whose the whole table is.
            names = [
                m for m in read(title, offset, lexicon) if m.kind == "value" or (m.kind == "stranger" and not m.is_weak)
            ]
            labels += together if is_code else [*names, *read(cell, offset + at, lexicon)]
        else:
            # Positions tell figures apart, and those of a title recur in each row.
            named = [replace(m, at=-1 - m.at) for m in read(title, offset + at, lexicon)]
            figures.append([*_unbroken(named), *map(_as_joined, read(f":{cell}", offset + at - 1, lexicon))])
    for mentions in figures:
        yield Passage(line.strip(), [[*_unbroken(labels), *mentions]], ITEM)


def _as_joined(mention: Mention) -> Mention:
    return as_filler(mention) if mention.meaning == "colon" else mention


def _unbroken(mentions: list[Mention]) -> list[Mention]:
    return [mention for mention in mentions if mention.kind not in ("pause", "joint", "stop")]
