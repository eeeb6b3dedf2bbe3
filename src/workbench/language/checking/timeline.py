"""The periods that a result covers, and which of them some dates name."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property
from typing import Any

from workbench.language import phrases
from workbench.language.checking.periods import Period
from workbench.query import Query, Result
from workbench.query.owner import Span
from workbench.query.windows import row_window
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY, shift

# The values that name a row. An empty key is the total.
Key = Mapping[str, Any]


class Timeline:
    def __init__(self, result: Result) -> None:
        self.result, self.query, self.registry = result, result.query, result.registry
        self.count = len(next(iter(result.columns.values())))
        self.grain = min(self.query.grains, key=GRAINS.index, default=None)
        self._spans: dict[Period, list[Span]] = {}

    @cached_property
    def is_whole(self) -> bool:
        """Whether no row was left out."""
        return self.count == self.result.row_count or not (self.query.having or self.query.limit is not None)

    @cached_property
    def _firsts(self) -> set[date]:
        return set(self.result.columns[self.grain]) - {None} if self.grain else set()

    @property
    def days(self) -> list[date]:
        """The first day of each row's period, in order."""
        return sorted(self._firsts)

    def key_before(self, key: Key, suffix: str) -> Key | None:
        if not (self.grain and key.get(self.grain)):
            return None
        step = (self.grain, -1) if suffix == "previous" else ("week", -52) if self.grain == "week" else ("year", -1)
        return {**key, self.grain: shift(key[self.grain], *step)}

    @cached_property
    def periods(self) -> dict[Span, tuple[str, date]]:
        """The rows' periods, whole and as the query's dates cut them."""
        found = {}
        for grain in self.query.grains:
            for first in set(self.result.columns[grain]) - {None}:
                last = self.registry.calendar.last_day(first, grain)
                found[first, last] = (grain, first)
                found[max(first, self.query.start or first), min(last, self.query.end or last)] = (grain, first)
        return found

    @cached_property
    def span(self) -> Span | None:
        """The dates that the total covers, if they are known."""
        is_known = self.periods and self.is_whole
        start = self.query.start or (min(first for first, _ in self.periods) if is_known else None)
        end = self.query.end or (max(last for _, last in self.periods) if is_known else None)
        return (start, end) if start and end else None

    @cached_property
    def years(self) -> list[int]:
        days = [*(day for span in self.periods for day in span), self.query.start, self.query.end]
        days = days if any(days) else [day for span in self.result.data_spans for day in span]
        years = [day.year for day in days if day]
        return list(range(min(years), max(years) + 2)) if years else []

    def spans(self, period: Period) -> list[Span]:
        if period not in self._spans:
            self._spans[period] = list(period.spans(self.years, self.registry.calendar))
        return self._spans[period]

    def rows_in(self, period: Period) -> list[tuple[str, date]]:
        """The rows' periods that these words can name. A week or a month also goes by its first day."""
        found = []
        for first, last in self.spans(period):
            # "Q2" may stand for as much of it as there is, but "April to June" may not.
            if (first, last) in self.periods and (period.first == period.last or not self.is_cut((first, last))):
                found.append(self.periods[first, last])
            elif first == last and self.grain and first in self._firsts:
                found.append((self.grain, first))
        return found

    def is_cut(self, span: Span) -> bool:
        return span[0] < (self.query.start or span[0]) or span[1] > (self.query.end or span[1])

    def is_short(self, key: Key) -> bool:
        """Whether the query's dates cut a row's period."""
        return any(self.is_cut(span) for span, (grain, day) in self.periods.items() if key.get(grain) == day)

    @cached_property
    def data_bounds(self) -> tuple[set[date], set[date]]:
        """The first and the last days that a total can be said to cover: the query's, or the data's if it has less."""
        start, end, calendar = self.query.start, self.query.end, self.registry.calendar
        firsts, lasts = {start}, {end}
        if spans := self.result.data_spans:
            first, last = min(first for first, _ in spans), max(last for _, last in spans)
            firsts |= {day for day in (first, calendar.first_day(first, "month")) if day > (start or date.min)}
            lasts |= {day for day in (last, calendar.last_day(last, "month")) if day < (end or date.max)}
        return set(filter(None, firsts)), set(filter(None, lasts))

    def is_selection(self, period: Period, opening: str) -> bool:
        """Whether these are the query's dates. `opening` is the word before them, as in "since March"."""
        start, end, (firsts, lasts) = self.query.start, self.query.end, self.data_bounds
        for first, last in self.spans(period):
            is_last_week = self.grain == "week" and self.span == (first, last + 6 * DAY)
            is_all = self.span == (first, last) or (first in firsts and last in lasts)
            if is_last_week or (is_all and opening not in ("since", "until", "after", "before")):
                return True
            if (opening in ("since", "from") and first == start and not end) or (
                opening in ("to", "until", "through") and last == end and not start
            ):
                return True
        return False

    def is_inside(self, period: Period) -> bool:
        return any(self.span and first <= self.span[0] and self.span[1] <= last for first, last in self.spans(period))

    def comparison(self, period: Period, key: Key) -> str | None:
        """Which of "previous" and "year_ago" these dates are to a row, if either."""
        for suffix, span in self._earlier_spans(key):
            if span in period.spans([span[1].year], self.registry.calendar):
                return suffix
        return None

    def _earlier_spans(self, key: Key) -> Iterator[tuple[str, Span]]:
        grain = self.grain if self.grain in key else None
        if len(self.query.grains) > 1 or not (grain or (self.query.start and self.query.end)):
            return
        query = self.query if grain else Query((), start=self.query.start, end=self.query.end)
        for suffix in ("previous", "year_ago"):
            window = row_window(suffix, query, self.registry.calendar)
            yield suffix, window.dates(self.registry.calendar, grain, key[grain] if grain else None)

    def step(self, key: Key) -> str | None:
        """The length of the period that a row's `.previous` goes back by."""
        if self.grain in key:
            return str(self.grain).removeprefix("fiscal_")
        grain = phrases.whole_period(self.query, GRAINS, self.registry.calendar)
        return grain and grain.removeprefix("fiscal_")
