"""Settles the words whose sense depends on their neighbours, such as "over", "up to", "no" and "added"."""

from collections.abc import Callable
from dataclasses import replace

from workbench.language.checking.facts import Facts
from workbench.language.checking.lexicon import COPULAS, is_verb
from workbench.language.checking.mentions import NOUGHT, Mention, Sentence, as_filler, beside, of_kind
from workbench.registry import GRAINS

# Gives what the word at a place stands for, or None to leave it as it is.
Rule = Callable[[Sentence, int, Facts], Sentence | None]


def settle_senses(sentence: Sentence, facts: Facts) -> Sentence:
    settled = []
    for at, mention in enumerate(sentence):
        rule = _BY_WORD.get(mention.word) or _BY_KIND.get(mention.kind)
        settled += (rule and rule(sentence, at, facts)) or [mention]
    return settled


def _limit(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """Only before a figure do "over" and "up to" compare, and "went up to 5" is a rise."""
    mention = sentence[at]
    is_across = beside(sentence, at, -1).kind == "figure" and beside(sentence, at + 1, 1).kind == "measure"
    if is_across or beside(sentence, at, 1).kind != "figure":
        return [Mention("filler", mention.text.split()[-1], mention.at)]
    if mention.word == "up to" and beside(sentence, at, -1).word not in (*COPULAS, "of", "by", "for"):
        return [Mention("direction", "up", mention.at, "up"), Mention("filler", "to", mention.at + 3)]
    return None


def _equal(sentence: Sentence, at: int, facts: Facts) -> Sentence | None:
    """In "fines were equal to 5% of spend", nothing is compared."""
    is_stated = beside(sentence, at, 1).kind == "figure" and not facts.query.having
    return [Mention("filler", "were", sentence[at].at)] if is_stated else None


def _nought(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """As in "no refunds"."""
    after = beside(sentence, at, 1)
    return (
        [replace(sentence[at], kind="figure", meaning=NOUGHT)]
        if after.kind == "measure" and not after.is_weak
        else None
    )


def _staying(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """To remain at 5 is to be unchanged, and to remain the largest is not."""
    return None if beside(sentence, at, 1).word in ("at", "there", "same") else [as_filler(sentence[at])]


def _counting(sentence: Sentence, at: int, facts: Facts) -> Sentence | None:
    """Where the result has no changes, "added 5 orders" and "lost 5 to churn" only count. Not so for a snapshot."""
    named = [facts.registry.measures.get(m.meaning) for m in of_kind(sentence, "measure") if m.meaning in facts.columns]
    flows = [measure for measure in named if measure and not measure.over_time]
    has_changes = any(heading.is_change for heading in facts.result.headings.values())
    is_counted = beside(sentence, at, 1, ("the", "just", "only")).kind in ("figure", "rank", "comparison")
    is_apt = any(flow.better == "lower" for flow in flows) if sentence[at].meaning == "down" else bool(flows)
    has_object = bool(of_kind(sentence[at:], "measure"))
    return [as_filler(sentence[at])] if is_counted and is_apt and has_object and not has_changes else None


def _of_which(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """In "5 of which were late", the words after the figure are its own."""
    return [as_filler(sentence[at])] if beside(sentence, at, -1).kind == "figure" else None


def _when(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """In "down on last year, when spend was 5", the figure is last year's."""
    before = beside(sentence, at, -1, (",",))
    return [sentence[at], replace(before, at=sentence[at].at)] if before.kind == "earlier" else None


def _whole_period(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """As in "for the year", with no dates to say which."""
    after = beside(sentence, at, 1, ("the",))
    is_named = after.kind == "period" or after.word in ("of", "with", "that", "when", "in")
    is_whole = sentence[at].meaning in GRAINS and beside(sentence, at, -1).word in ("the", "whole", "full")
    return [replace(sentence[at], kind="whole")] if is_whole and not is_named else None


def _place(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """There is no ranking in "the second week"."""
    return [replace(sentence[at], kind="stranger")] if beside(sentence, at, 1).kind == "dimension" else None


def _next(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """The "next best" is the second best."""
    return [replace(sentence[at], kind="place", meaning="2")] if beside(sentence, at, 1).kind == "rank" else None


def _comparison(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """With "than any other", a comparison is a superlative."""
    following = of_kind(sentence[at + 1 :], "others", "comparison", "joint")
    return [replace(sentence[at], kind="rank")] if following and following[0].kind == "others" else None


def _motion(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """A verb may leave its direction to another word: "ticked up", "inched 2% higher"."""
    following = [m.word for m in sentence[at + 1 : at + 3] if m.kind != "figure"]
    is_placed = is_verb(sentence[at].word) or beside(sentence, at, -1).kind == "measure"
    is_directed = bool(following) and following[0] in ("up", "up to", "down", "higher", "lower")
    return [as_filler(sentence[at])] if is_placed and is_directed else None


def _before_an_arrow(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    """With no dates to say otherwise, "3 → 5" is "from 3 to 5"."""
    is_first = at + 1 < len(sentence) and _arrow(sentence, at + 1, _)
    return [Mention("filler", "from", sentence[at].at), sentence[at]] if is_first else None


def _arrow(sentence: Sentence, at: int, _: Facts) -> Sentence | None:
    is_between = beside(sentence, at, -1).kind == beside(sentence, at, 1).kind == "figure"
    return [Mention("filler", "to", sentence[at].at)] if is_between and sentence[at].meaning == "arrow" else None


_BY_WORD: dict[str, Rule] = {
    **dict.fromkeys(["over", "up to"], _limit),
    **dict.fromkeys(["remained", "stayed"], _staying),
    **dict.fromkeys(["added", "adding", "raised", "gained", "lost"], _counting),
    "equal to": _equal,
    "next": _next,
    "no": _nought,
    "of which": _of_which,
    "when": _when,
}
_BY_KIND: dict[str, Rule] = {
    "dimension": _whole_period,
    "place": _place,
    "comparison": _comparison,
    "stranger": _motion,
    "figure": _before_an_arrow,
    "pause": _arrow,
}
