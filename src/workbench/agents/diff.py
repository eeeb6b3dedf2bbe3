"""Why two answers differ: the question, a definition, the asker's access or the data."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from workbench import folders
from workbench.agents.breakdown import is_equal
from workbench.agents.definitions import Definition
from workbench.agents.entry import AD_HOC, Entry, Table
from workbench.agents.history import settle
from workbench.errors import QueryError
from workbench.present.figures import Heading, format_figure, format_value, join_words
from workbench.query import Query, Result
from workbench.registry import GRAINS
from workbench.registry.calendar import DAY, shift

if TYPE_CHECKING:
    import pandas as pd

    from workbench.agents.answer import Answer

_LISTED = 8
_PARTS = {"measures": "measures", "by": "grouping", "start": "first day", "end": "last day"}
_PARTS |= {"having": "threshold", "order_by": "order", "limit": "number of rows"}


@dataclass(frozen=True)
class Change:
    """One figure that differs. The total's `group` is empty."""

    measure: str
    group: dict[str, Any]
    then: Any
    now: Any

    @property
    def change(self) -> Any:
        """None unless both are numbers. Worked out in decimals, so that 0.3 less 0.1 is 0.2."""
        if not all(type(figure) in (int, float, Decimal) and math.isfinite(figure) for figure in (self.then, self.now)):
            return None
        if float in (type(self.then), type(self.now)):
            return float(Decimal(str(self.now)) - Decimal(str(self.then)))
        return self.now - self.then


@dataclass(frozen=True, repr=False)
class Diff:
    # Those of "question", "definition", "access" and "data" that changed.
    changed: tuple[str, ...]
    # For each measure that both answers have, its total now less its total then.
    totals: dict[str, Any]
    changes: tuple[Change, ...]
    text: str

    @property
    def df(self) -> "pd.DataFrame":
        """Each figure that differs: its measure, its period or group, and `then`, `now` and `change`."""
        import pandas as pd

        groups = list(dict.fromkeys(name for change in self.changes for name in change.group))
        rows = [[c.measure, *map(c.group.get, groups), c.then, c.now, c.change] for c in self.changes]
        return pd.DataFrame(rows, columns=["measure", *groups, "then", "now", "change"])

    def __repr__(self) -> str:
        return self.text


def diff(then: "Answer | Entry | Result", now: "Answer | Entry | Result") -> Diff:
    """Compare what two answers recorded. Nothing is run again."""
    settle()
    old, new = _entry(then), _entry(now)
    reasons = {
        "question": list(_question(old, new)),
        "definition": list(dict.fromkeys(_definitions(old, new))),
        "access": list(_access(old, new)),
    }
    changed = [cause for cause, sentences in reasons.items() if sentences]
    lines = [sentence for sentences in reasons.values() for sentence in sentences]
    shared = [name for name in new.headings if name in old.headings]
    totals = {name: Change(name, {}, old.total[name], new.total[name]) for name in shared}
    changes: list[Change] = []
    for name, total in totals.items():
        groups = _changes(name, old.table, new.table, old, new)
        periods = _period_changes(name, old, new)
        moved = [] if is_equal(total.then, total.now) else [total]
        changes += [*moved, *(groups or ()), *(periods or ())]
        lines += _describe(total, new.headings[name], groups, periods)
        is_like_for_like = _is_like_for_like(name, old, new)
        if is_like_for_like and (groups or periods or (moved and _is_same_total(name, old, new))):
            changed.append("data")
        if moved and not changed and is_like_for_like is None:
            lines.append("Its definitions can't be compared, so the cause could be a definition or the data.")
        if moved and "data" in changed and periods is None and not (groups and set(new.table.by) & {"day", "week"}):
            lines.append("Its weeks weren't recorded both times. Ask for it by week, and they will be.")

    causes = tuple(dict.fromkeys(changed))
    if causes:
        summary = f"{join_words(f'the {cause}' for cause in causes).capitalize()} changed."
    else:
        summary = "The figures differ." if changes else "Nothing changed."
    differences = {name: total.change for name, total in totals.items()}
    return Diff(causes, differences, tuple(changes), "\n".join([summary, *dict.fromkeys(lines)]))


def _entry(given: Any) -> Entry:
    if isinstance(given, Entry):
        return given
    if isinstance(given, Result):
        return Entry.of(given, folders.home().resolve())
    if not hasattr(given, "entry"):
        raise QueryError(f"`diff` takes two answers, or two entries of `wb.history()`, not {given!r:.60}.")
    found = given.entry or (Entry() if given.result is None else _entry(given.result))
    return replace(found, question=given.question, status=given.status, text=given.text)


def _question(old: Entry, new: Entry) -> Iterator[str]:
    """The same words can mean other dates on another day, and other words the same query."""
    if not (old.query and new.query):
        if old.question != new.question:
            yield f"It was {old.question!r}, and is now {new.question!r}."
        return
    before, after = _parts(old), _parts(new)
    for part in dict.fromkeys((*before, *after)):
        if before.get(part) != after.get(part):
            yield f"The {part}: {before.get(part, 'none')} then, {after.get(part, 'none')} now."


def _parts(entry: Entry) -> dict[str, str]:
    """What was asked, including the measures that were withheld, in words that ignore the order of a list."""
    query: dict[str, Any] = entry.query | {"measures": [*entry.query["measures"], *entry.withheld]}
    parts = {
        label: _listed(query[key]) if key in ("measures", "by") else str(query[key])
        for key, label in _PARTS.items()
        if key in query
    }
    for name, kept in Query.of("any", where=query.get("where")).where.items():
        parts[f"filter on {name}"] = f"{'all but ' * kept.exclude}{_listed(kept.values) or 'nothing'}"
    return parts


def _listed(values: Sequence[Any]) -> str:
    return join_words(sorted(map(format_value, values)))


def _definitions(old: Entry, new: Entry) -> Iterator[str]:
    for name, items in new.definitions.items():
        for item, after in items.items():
            before = old.definitions.get(name, {}).get(item)
            if before is None or before.same_as(after) is not False or after.fingerprint.startswith(AD_HOC):
                continue
            if before.text and after.text and before.text != after.text:
                yield f"The definition of {item} was `{before.text}`, and is now `{after.text}`."
            elif before.text and after.text:
                yield f"The definition of {item} has the same formula, but another `fill`, `over_time` or table."
            else:
                yield f"The owner changed the definition of {item}."


def _access(old: Entry, new: Entry) -> Iterator[str]:
    if not (old.query and new.query):
        if old.status != new.status and old.question == new.question:
            failed = new if old.query else old
            yield f"It was {old.status} then, and is {new.status} now: {failed.text}"
        return
    if _limits(old) != _limits(new):
        yield f"{old.asked_by} saw {_limits(old)} then, and {new.asked_by} sees {_limits(new)} now."
    for team in sorted(old.logins.keys() & new.logins.keys()):
        if old.logins[team] != new.logins[team]:
            yield f"{team}'s rows were read as {_listed(old.logins[team])} then, and {_listed(new.logins[team])} now."
    for entry, other, when in ((old, new, "then"), (new, old, "now")):
        yield from (f"{name} was withheld {when}: {why}" for name, why in entry.withheld.items() if name in other.total)
    for name, route in new.routes.items():
        if old.routes.get(name, route) != route:
            yield f"The route of {name} was {old.routes[name]}, and is now {route}."


def _limits(entry: Entry) -> str:
    limits = sorted({f"{kept['dimension']} {_listed(kept['values']) or 'nothing'}" for kept in entry.row_filters})
    return f"only {join_words(limits)}" if limits else "every row"


def _is_like_for_like(name: str, old: Entry, new: Entry) -> bool | None:
    """Whether both figures are the same sum over the same rows, dates apart. None if that can't be told."""
    is_same_login = all(old.logins[team] == new.logins[team] for team in old.logins.keys() & new.logins.keys())
    if not (is_same_login and _filters(old) == _filters(new) and _limits(old) == _limits(new)):
        return False
    return _agree(old.definitions[name], new.definitions[name])


def _agree(before: Mapping[str, Definition], after: Mapping[str, Definition]) -> bool | None:
    verdicts = {before[item].same_as(after[item]) for item in before.keys() & after.keys()}
    return False if False in verdicts else None if None in verdicts else True


def _filters(entry: Entry) -> dict[str, str]:
    return {part: words for part, words in _parts(entry).items() if part not in _PARTS.values()}


def _dates(entry: Entry) -> tuple[date, date]:
    first, last = entry.query.get("start"), entry.query.get("end")
    return date.fromisoformat(first) if first else date.min, date.fromisoformat(last) if last else date.max


def _is_same_total(name: str, old: Entry, new: Entry) -> bool:
    # What a suffix compares with depends on the grain.
    is_same_grain = set(old.table.by) & set(GRAINS) == set(new.table.by) & set(GRAINS)
    return _dates(old) == _dates(new) and (is_same_grain or _is_plain(new.headings[name]))


def _is_plain(heading: Heading) -> bool:
    return bool(heading.measure) and not heading.suffix


def _period_changes(name: str, old: Entry, new: Entry) -> list[Change] | None:
    """An answer that was asked for by period has its own rows to set against the other's periods."""
    measure = new.headings[name].measure
    if not (old.periods or new.periods):
        return None
    if measure != name and measure in old.total and measure in new.total:
        return []
    before, after = (e.period_definitions.get(measure) or e.definitions[name] for e in (old, new))
    calendars = {item: definition for item, definition in after.items() if item.startswith("calendar ")}
    if _agree(before, calendars) is False:
        return None
    return _changes(name, old.periods or old.table, new.periods or new.table, old, new)


def _changes(name: str, before: Table | None, after: Table | None, old: Entry, new: Entry) -> list[Change] | None:
    """The rows that differ, largest change first, or None if the two tables have no rows that can be compared."""
    if not (before and after and after.by and set(before.by) == set(after.by)):
        return None
    column = name if name in after.columns else new.headings[name].measure
    if column not in before.columns or column not in after.columns:
        return None
    is_comparable = _covers_the_same_days(after.by, old, new)
    if _dates(old) != _dates(new) and not (
        set(after.by) & set(GRAINS) and (column != name or _is_plain(new.headings[name]))
    ):
        return None
    then, now = before.figures(column, after.by), after.figures(column, after.by)
    found = [
        Change(column, dict(zip(after.by, key, strict=True)), then.get(key), now.get(key))
        for key in then | now
        if (key in then or before.is_whole) and (key in now or after.is_whole)
        if not is_equal(then.get(key), now.get(key)) and is_comparable(key)
    ]
    return sorted(found, key=lambda row: -_size(row))


def _covers_the_same_days(by: Sequence[str], old: Entry, new: Entry) -> Callable[[tuple[Any, ...]], bool]:
    (start, end), (other_start, other_end) = _dates(old), _dates(new)
    if (start, end) == (other_start, other_end):
        return lambda key: True

    def test(key: tuple[Any, ...]) -> bool:
        grain, first = next((name, value) for name, value in zip(by, key, strict=True) if name in GRAINS)
        last = first and shift(first, grain, 1) - DAY
        return bool(first) and (max(first, start), min(last, end)) == (max(first, other_start), min(last, other_end))

    return test


def _size(row: Change) -> float:
    return float(abs(replace(row, then=row.then or 0, now=row.now or 0).change or 0))


def _describe(total: Change, heading: Heading, *tables: list[Change] | None) -> Iterator[str]:
    label = heading.label[:1].upper() + heading.label[1:]
    if is_equal(total.then, total.now):
        yield f"{label} is still {format_figure(total.now, heading)}{' in total, but:' if any(tables) else '.'}"
    else:
        yield f"{label} went {_movement(total, heading)}."
    for rows in filter(None, tables):
        for row in rows[:_LISTED]:
            place = ", ".join(
                f"{name.replace('_', ' ')} of {value}" if name in GRAINS and value else format_value(value)
                for name, value in row.group.items()
            )
            # The periods of a figure with a suffix are those of its measure, whose unit may be another.
            if row.measure == heading.name:
                yield f"- {place}: {_movement(row, heading)}"
            else:
                yield f"- {place}: {row.measure} {_movement(row, replace(heading, unit='', suffix=''))}"
        if len(rows) > _LISTED:
            yield f"- and {len(rows) - _LISTED:,} smaller changes, which `.df` lists"


def _movement(row: Change, heading: Heading) -> str:
    change = row.change
    if change:
        # A change too small for the measure's decimals would read as none.
        heading = replace(heading, decimals=max(heading.decimals, -Decimal(str(change)).adjusted()))
    between = f"from {format_figure(row.then, heading)} to {format_figure(row.now, heading)}"
    if not change:
        return between
    amount = format_figure(
        abs(change), replace(heading, suffix="", unit="points" if heading.unit == "%" else heading.unit)
    )
    return f"{between}, {'up' if change > 0 else 'down'} {amount}"
