"""Fits a question to the dates that its data covers."""

from datetime import date

from workbench.language.phrases import period
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.grouping import data_grain
from workbench.language.understanding.sentence import Unclear
from workbench.query.terms import has_share
from workbench.registry.calendar import DAY


def whole_periods(parse: Parse) -> tuple[date | None, date | None]:
    """The dates, less a first or last period that they, the data or today cut short."""
    clock, start, end, grain = parse.clock, parse.frame.start, parse.frame.end, parse.frame.grain
    if not grain or parse.is_standing or not any(has_share(parse.registry, name) for name in parse.known_measures):
        return start, end
    first, last = parse.span(parse.known_measures) or (None, clock.today)
    is_made_of_rows = grain != data_grain(parse)
    # The data may just have no rows for a weekend, or no week that begins on the first.
    slack = DAY * (6 if data_grain(parse) == "week" else 2)
    for day, gap in ((start, 0 * DAY), (first, slack)) if is_made_of_rows else ():
        if day and day >= (start or day) and day - clock.around(day, grain).start > gap:
            start = clock.around(day, grain).end + DAY
    for day, gap in ((end, 0 * DAY), (last, slack)) if is_made_of_rows else ():
        if day and day <= (end or day) and clock.around(day, grain).end - day > gap:
            end = clock.around(day, grain).start - DAY
    if min(last, end or last) >= (current := clock.ago(grain, 0).start):
        end = current - DAY
    label = parse.registry.label(grain)
    if (start, end) != (parse.frame.start, parse.frame.end):
        if min(last, end or last) < (start or first or date.min):
            raise Unclear(f"Those dates hold no whole {label} to choose from. Which dates do you want?")
        parse.sentence.notices.append(f"I left out any {label} that is unfinished or cut short.")
    return start, end


def note_as_of(parse: Parse) -> None:
    """With no last date, nothing else says how old a snapshot is."""
    for name in () if parse.frame.end or parse.frame.grain else filter(parse.is_level, parse.known_measures):
        said = "whose date I can't see"
        if (span := parse.span([name])) and (grain := data_grain(parse, [name])):
            said = f"as of {period(span[1] - 6 * DAY * (grain == 'week'), grain)}, where its data ends"
        parse.sentence.notices.append(f"The figure for {parse.registry.label(name)} is the latest level, {said}.")
