"""What a sentence or a heading leaves in force for the figures after it."""

from dataclasses import dataclass, field, replace

from workbench.language.checking.claims import Claim, Names
from workbench.language.checking.facts import Cell, Facts
from workbench.language.checking.mentions import Mention, Sentence, of_kind
from workbench.language.checking.restating import slot
from workbench.language.checking.strangers import is_topic

_QUALIFIERS = ("bracketing", "direction", "share", "window", "earlier", "unit", "baseline")


@dataclass(frozen=True)
class Context:
    measures: tuple[Mention, ...] = ()
    # Whether those measures have had their figures, so that the next figure may be another's.
    has_figures: bool = False
    # Words such as "change" and "rolling" in a heading.
    qualifiers: tuple[Mention, ...] = ()
    # From headings and lead-ins, and from the sentence before.
    standing: Names = field(default_factory=dict)
    recent: Names = field(default_factory=dict)
    # What "it" and "there" stand for.
    subject: Names = field(default_factory=dict)
    # All the names of the sentence before, for "respectively".
    listed: Names = field(default_factory=dict)
    # Words that every later figure must answer for, such as an unknown name in a heading.
    doubts: tuple[Mention, ...] = ()
    # The figures of the sentence before.
    cells: tuple[Cell, ...] = ()
    # A heading's word for the order of its list, and how many items that list has had.
    order: Mention | None = None
    items: int = 0
    # Whether the text speaks anywhere of an earlier year.
    is_yearly: bool = False


def following(
    claims: list[Claim], measures: list[Mention], context: Context, facts: Facts, *, is_lead: bool
) -> Context:
    """`measures` are those that the sentence is about."""
    first, sentence = claims[0], claims[0].sentence
    named = names_in(sentence, facts)
    is_title = is_lead and not first.figure
    main = [c for c in claims if not (c.find("start") or c.find("whole")) and c.opening.meaning != "against"] or claims
    shared = {name: said for name, said in main[0].names.items() if all(c.names.get(name) == said for c in main)}
    # A sentence about several rows leaves none of them in force.
    recent = {
        name: said
        for name, said in shared.items()
        if name not in facts.query.by or (len(said) == 1 and (first.figure or len(named.get(name, ())) <= 1))
    }
    selection = {name: said for name, said in named.items() if name not in facts.query.by}
    doubts = [m for m in of_kind(sentence, "stranger", "filler") if is_topic(m, first, facts, is_lead=is_lead)]
    doubts += of_kind(sentence, "negation", "modal", "average", "all", "each", "unfounded") if is_title else []
    doubts += [m for m in sentence if m.word == "median" and is_title and not of_kind(sentence, "joint")]
    return replace(
        context,
        measures=tuple(measures) or context.measures,
        has_figures=bool(first.figure) if measures else context.has_figures,
        qualifiers=(_qualifiers(first) if is_title else ()) or (() if measures else context.qualifiers),
        standing=context.standing | selection | recent if is_lead else context.standing,
        recent={} if is_lead else recent,
        subject={name: said for name, said in named.items() if len(said) == 1} | main[0].names,
        listed=named,
        order=next(iter(of_kind(sentence, "order")), None) if is_title else None,
        items=0,
        doubts=(*context.doubts, *doubts),
    )


def names_in(clause: Sentence, facts: Facts) -> Names:
    names: Names = {}
    for mention in clause:
        if (name := slot(mention, facts)) is not None:
            said = names.setdefault(name, [])
            said += [] if any(other.meaning == mention.meaning for other in said) else [mention]
    return names


def _qualifiers(title: Claim) -> tuple[Mention, ...]:
    """ "Rise in spend:" says what the figures below are. "Spend is up:" and "Spend against last year:" don't."""
    words = title.sentence
    directions = of_kind(words, "direction")
    is_statement = any(title.find("predicate", m) for m in directions)
    is_statement |= any(m.meaning == "against" for m in words) and not directions
    is_statement |= bool(of_kind(words, "comparison")) and not directions
    return tuple(of_kind(words, *(("bracketing", "unit", "window", "share") if is_statement else _QUALIFIERS)))
