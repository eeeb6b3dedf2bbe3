"""What a question asks for, slot by slot. A follow-up starts from the frame of the question before."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from workbench.language.understanding.periods import Clock, Period
from workbench.language.understanding.sentence import Sentence
from workbench.language.understanding.vocabulary import Vocabulary
from workbench.present.figures import format_value, join_words
from workbench.query.owner import Span
from workbench.query.values import Values
from workbench.registry import GRAINS, Registry


@dataclass
class Comparison:
    # How far back the earlier figure lies: one period of this grain, or with "" the selection's own length.
    step: str = ""
    # What to show beside the figure: any of "earlier", "change" and "percent". The first is what ranks the rows.
    shown: list[str] = field(default_factory=list)


@dataclass
class Ranking:
    direction: Literal["high", "low", "best", "worst"]
    limit: int | None = None
    # None follows the first measure, whichever that becomes.
    measure: str | None = None
    # Whether the rows go by the comparison or share, and not by the figure itself.
    is_derived: bool = False
    # As in "the second best".
    is_last_wanted: bool = False


@dataclass
class Threshold:
    measure: str
    comparison: str
    bound: float
    # "" for the figure itself, or "change", "percent" or "share".
    of: str = ""


@dataclass
class Frame:
    measures: list[str] = field(default_factory=list)
    by: list[str] = field(default_factory=list)
    keep: dict[str, list[Any]] = field(default_factory=dict)
    drop: dict[str, list[Any]] = field(default_factory=dict)
    # Dimensions that are shown value by value because several of their values were named.
    compared: list[str] = field(default_factory=list)
    # Dimensions of which all values were asked for, so that no default applies.
    everywhere: list[str] = field(default_factory=list)
    start: date | None = None
    end: date | None = None
    # The grain of which `start` to `end` is one period, or the part of one up to today.
    period: str | None = None
    # The periods that were named to be compared, the main one first, and whether each has a row of its own.
    sides: list[Period] = field(default_factory=list)
    is_side_by_side: bool = False
    # Two periods that a later "what's the change?" may be about: a range's ends, or these dates and the last ones.
    likely_sides: list[Period] = field(default_factory=list, compare=False)
    comparison: Comparison | None = None
    # "share", "running" or "rolling_N".
    suffix: str = ""
    # The dimension whose kept value is the one whose share is wanted.
    focus: str | None = None
    ranking: Ranking | None = None
    thresholds: list[Threshold] = field(default_factory=list)
    saved_query: str | None = None
    # A saved query's own order.
    order_by: list[str] = field(default_factory=list)
    limit: int | None = None

    @property
    def grain(self) -> str | None:
        return next((name for name in self.by if name in GRAINS), None)


@dataclass
class Parse:
    """What the steps that fill a frame share."""

    sentence: Sentence
    vocabulary: Vocabulary
    clock: Clock
    values: Values
    team: str
    # The dates that some measures' tables cover, if the asker may know them.
    span: Callable[[list[str]], Span | None]
    frame: Frame
    # The question before, if this one follows it up. `frame` then began as a copy.
    earlier: Frame | None = None
    unknown_measures: list[str] = field(default_factory=list)
    # The groups that this question names, and those of them that a ranking would choose among.
    groups: list[str] = field(default_factory=list)
    ranked: list[str] = field(default_factory=list)

    @property
    def registry(self) -> Registry:
        return self.vocabulary.registry

    def drop_filter(self, dimension: str) -> None:
        """Leave a filter of the question before behind, and say so."""
        values = self.frame.keep.pop(dimension, None) or self.frame.drop.pop(dimension)
        label, listed = self.registry.label(dimension), join_words(map(format_value, values))
        self.sentence.notices.append(f"I dropped the filter on {label} {listed}.")

    def unit(self, measure: str) -> str:
        """A formula of the question's own has none, unless it is a percentage."""
        entry = self.registry.measures.get(measure)
        return entry.unit if entry else "%" * ("= 100 *" in measure)

    def sees_formula(self, measure: str) -> bool:
        entry = self.registry.measures.get(measure)
        return entry is not None and (entry.published_formula or entry.owner == self.team)

    def is_level(self, measure: str) -> bool:
        return measure in self.registry.measures and bool(self.registry.measures[measure].over_time)

    @property
    def known_measures(self) -> list[str]:
        return [name for name in self.frame.measures if name in self.registry.measures]

    @property
    def is_standing(self) -> bool:
        """Whether every measure is a snapshot."""
        return all(map(self.is_level, self.known_measures))
