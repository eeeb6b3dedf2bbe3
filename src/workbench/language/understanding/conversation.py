"""What one turn hands to the next: the frame for a follow-up, and a question back that awaits its reply."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from workbench.language.understanding.frame import Frame, Parse
from workbench.language.understanding.names import MOST_CHOICES
from workbench.language.understanding.sentence import Sentence, Unclear
from workbench.language.understanding.tagging import NAMED
from workbench.language.understanding.words import forms
from workbench.registry import GRAINS, Registry

_LONGEST_REPLY = 7


@dataclass
class Pending:
    question: str
    # The stretch of the question that a reply takes the place of.
    start: int
    end: int
    choices: list[str] = field(default_factory=list)
    lacks_measure: bool = False

    def with_reply(self, reply: str) -> str:
        return f"{self.question[: self.start]} {reply} {self.question[self.end :]}".strip()


@dataclass
class Memory:
    version: Literal[1] = 1
    frame: Frame | None = None
    pending: Pending | None = None

    @classmethod
    def load(cls, stored: dict[str, Any] | None, registry: Registry) -> "Memory":
        """A memory that no longer fits the registry is forgotten, so that a fragment is asked about."""
        try:
            memory = _MEMORY.validate_python(stored or {})
        except ValidationError:
            return cls()
        if frame := memory.frame:
            groups = {*frame.by, *frame.keep, *frame.drop}.difference(GRAINS)
            plain = {name for name in frame.measures if name.isidentifier()}
            if not (groups <= registry.dimensions.keys() and plain <= registry.measures.keys()):
                return cls()
        return memory

    def dump(self) -> dict[str, Any]:
        stored: dict[str, Any] = _MEMORY.dump_python(self, mode="json", exclude_defaults=True)
        return {"version": self.version, **stored}


_MEMORY = TypeAdapter(Memory)


def completed(pending: Pending, reply: Sentence) -> str | None:
    """The pending question with a short reply put in, or None if the reply is a question of its own."""
    said = [token for token in reply.tokens if not token.has("MARK", "THANKS", "REPLYING", "please", "the")]
    if not said or len(said) > _LONGEST_REPLY:
        return None
    if any(token.has("IGNORE") for token in said) and all(t.has("IGNORE") or t.is_idle for t in said):
        return pending.with_reply("") if pending.end > pending.start else None
    if all(token.has("YES") for token in said):
        return pending.with_reply(pending.choices[0]) if len(pending.choices) == 1 else pending.question
    if len(said) == 1 and said[0].has("EVERY_CHOICE") and 1 < len(pending.choices) < MOST_CHOICES:
        return pending.with_reply(" and ".join(pending.choices))
    text = reply.quote(*said)
    typed = set(forms(text)) - {"one"}
    chosen = [choice for choice in pending.choices if typed == set(forms(choice))]
    chosen = chosen or [choice for choice in pending.choices if typed and typed <= set(forms(choice))]
    place = said[0].tags.get("ORDINAL") or said[0].tags.get("CODE")
    if len(chosen) != 1 and len(typed) == 1 and str(place).isdigit():
        chosen = pending.choices[int(str(place)) - 1 : int(str(place))]
    if len(chosen) == 1:
        return pending.with_reply(chosen[0])
    is_own = reply.all("MEASURE", "SAVED", "ASKS", "MY_DEFAULT", "GREETING", "OVERVIEW", "START_AFRESH", "FARING")
    is_own += reply.all("SORT", "DIRECTION")
    is_bare_measure = len(said) == 1 and said[0].has("MEASURE") and pending.lacks_measure
    return pending.with_reply(text) if is_bare_measure or not is_own else None


def check_follow_up(parse: Parse) -> None:
    """Ask back where a follow-up would quietly answer something else."""
    sentence, frame, earlier = parse.sentence, parse.frame, parse.earlier
    if earlier is None:
        return
    asks_more = sentence.all("More", "ONE_BY_ONE", "COMPARE", "VERSUS", "BOUND")
    asks_more += [] if sentence.all(*NAMED, "PERIOD") else sentence.all("ALL", "ADD")
    if frame == earlier and any(not (token.has("SOFT") and token.has("BOUND")) for token in asks_more):
        raise Unclear("That would give the same figures again. Ask it as a whole question.")
    selections = [(one.start, one.end, one.keep, one.drop) for one in (frame, earlier)]
    is_about_winners = sentence.all("Pronoun") and not sentence.all("RANK")
    is_chosen = (earlier.ranking and earlier.ranking.limit) or earlier.thresholds
    if is_chosen and is_about_winners and selections[0] != selections[1] and not sentence.all("LIMITS", "SOFT"):
        raise Unclear("Name the ones that you mean, as other dates or filters may pick others.")


def is_follow_up(sentence: Sentence) -> bool:
    """A fragment keeps what it doesn't replace, and a whole question starts afresh."""
    if sentence.all("START_AFRESH", "SAVED"):
        return False
    said = [token for token in sentence.tokens if not token.has("MARK", "THANKS", "Courtesy")]
    measures = sentence.all("MEASURE")
    narrowing = sentence.all("VALUE", "PERIOD", "OPEN", "DIMENSION", "GRAIN", "EVERY")
    is_opened = bool(said) and said[0].has("OPENER", "Adding", "NOT", "SORT")
    if sentence.all("FOLLOW_UP", "too", "as_well", "INSTEAD_OF") or is_opened:
        # "And what was X for Y in May?" stands by itself, but for its first word.
        is_whole = measures and narrowing and is_opened and said[0].has("NOT", "SORT", "Only")
        return not is_whole or _points_back(sentence)
    if _points_back(sentence) or (not narrowing and sentence.all("PERCENT", "SHARE") and said[0].has("as")):
        return True
    # "Which had the best margin?" chooses among the last answer's groups.
    if not narrowing and said and said[0].has("which", "WHICH_ONE") and sentence.all("RANK", "LIMITS"):
        return True
    if not measures:
        is_overview = sentence.all("OVERVIEW") or (sentence.all("how") and sentence.all("FARING"))
        return not is_overview and not sentence.all("MEASURE_NOUN", "HOW_MANY")
    said = said[1:] if said and said[0].has("VERSUS") else said
    return not narrowing and all(token.has("MEASURE", "AND", "BY", "Sequel", "Only") for token in said)


def _points_back(sentence: Sentence) -> bool:
    """Whether "that", "its" or "there" stands for something in the last question."""
    is_unplaced = not sentence.all("VALUE", "DIMENSION")
    if is_unplaced and any(sentence.after(token, "MARK").has("EDGE") for token in sentence.all("then")):
        return True
    for token in sentence.all("ANAPHOR"):
        before, after = sentence.before(token), sentence.after(token)
        # In "how many orders did it have", the orders aren't "it".
        is_subject = before.has("Do") or (before.has("was", "were") and not after.has("SOFT"))
        if is_unplaced and is_subject and not token.has("there"):
            return True
        has_noun = any(t.has("VALUE", "DIMENSION", "GRAIN", "MEASURE") for t in sentence.tokens[: sentence.at(token)])
        if has_noun and not (token.has("there") or after.has("DIMENSION", "GRAIN", "period")):
            continue
        if token.has("there") and (before.has("Be", "Have") or after.has("Be", "Have", "'s")):
            continue
        if not (after.has("OCCASION", "Would") or (before.has("is", "would") and after.has("SOFT", "be"))):
            return True
    return False
