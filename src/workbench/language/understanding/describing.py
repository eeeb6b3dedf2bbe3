"""Tells the words that describe a measure as it is from those that ask for another: a total, a count, an event."""

from sqlglot import exp

from workbench.language.numbers import fits
from workbench.language.understanding.english import english, is_in, is_participle, root
from workbench.language.understanding.frame import Parse
from workbench.language.understanding.names import tables_of
from workbench.language.understanding.sentence import Token, Unclear
from workbench.language.understanding.tagging import is_plain_english
from workbench.language.understanding.words import forms
from workbench.present.figures import is_currency
from workbench.query.terms import has_share


def read_units(parse: Parse) -> None:
    """Use the words that only describe a measure as it is: "in euros", the "average" of a ratio, "units of"."""
    sentence, measures = parse.sentence, parse.known_measures
    named = sentence.all("MEASURE")
    for token in sentence.tokens if measures else ():
        nearest = [sentence.nearest(token, named)["MEASURE"]] if named else measures
        if token.has("CURRENCY") or not named:
            nearest = measures
        if not token.used and any(describes(parse, token, name) for name in nearest if name in measures):
            token.used = True
    for token in sentence.take("HOW_MANY"):
        counted = sentence.after(token, "VALUE", "TOTAL", "of")
        is_alone = len(measures) == 1 and not (counted.has("CURRENCY") or sentence.all("LIMITS"))
        name = counted["MEASURE"] if counted.has("MEASURE") else measures[0] if is_alone else ""
        if is_currency(unit := parse.unit(name)):
            label = parse.registry.label(name)
            raise Unclear(f"I have {label} in {unit}, and not as a count. Do you want that?", [token], ["how much"])
        # A word for the table's rows isn't a count of them.
        if counted.words and (said := root(counted.words[0].form)) in _table_roots(parse, measures):
            counted.used &= counted.has("MEASURE") or any(said in _own_roots(parse, name) for name in measures)
    for token in named:
        _check_kind(parse, token)
    for token in sentence.unused("AVERAGE") if measures else ():
        for label in (parse.registry.label(name) for name in measures if _is_median(parse, name)):
            raise Unclear(f"I have {label}, and no average. Do you want that?", [token], ["typical"])
        message = "I can give totals, also by day, week or any group, but not their average. Do you want the total?"
        raise Unclear(message, [token], ["total"])


def _check_kind(parse: Parse, token: Token) -> None:
    """Ask back where the words want money of a count, the sum of an average, or an event of a level."""
    sentence, name = parse.sentence, token["MEASURE"]
    if name not in parse.registry.measures:
        return
    entry, label = parse.registry.measures[name], parse.registry.label(name)
    before, after = sentence.before(token, "of"), sentence.after(token, "who", "Have", "were")
    wants_money = (sentence.all("how_much") and token.is_plural) or after.has("Amount")
    is_derived = parse.frame.comparison or parse.frame.suffix or sentence.all("VERSUS", "COMPARE")
    if wants_money and is_count(parse, name) and len(parse.frame.measures) == 1 and not is_derived:
        raise Unclear(f"I have {label} as a count, and not as an amount. Which measure do you want?")
    is_average = is_time_unit(entry.unit) or any(is_in(form, "Mean") for form in forms(label))
    if before.has("Sum") and is_average and not has_share(parse.registry, name):
        raise Unclear(f"I have {label}, which is no sum. Do you want that?", [before], ["overall"])
    for verb in sentence.all("Flow") if entry.over_time and not sentence.all("RANK", "LIMITS") else ():
        if not (verb.has("ADD") and parse.earlier):
            message = f"I have {label} as a level, and not what came and went. Do you want its net change?"
            raise Unclear(message, [verb], ["net change"])
    if entry.over_time and before.has("HOW_MANY") and after.has("SOFT") and is_participle(after.words[0].form):
        raise Unclear(f'I have {label} as a level, which says nothing of "{sentence.quote(after)}". Which measure?')


def is_count(parse: Parse, measure: str) -> bool:
    """By its SQL, where the asker may see that."""
    has_sql = parse.sees_formula(measure) and parse.registry.measures[measure].sql
    return isinstance(has_sql and parse.registry.definition(measure), exp.Count)


def counts_rows(parse: Parse, measure: str) -> bool:
    return is_count(parse, measure) and isinstance(parse.registry.definition(measure).this, exp.Star)


def _is_median(parse: Parse, measure: str) -> bool:
    return "median" in forms(parse.registry.label(measure))


def describes(parse: Parse, token: Token, measure: str) -> bool:
    registry = parse.registry
    unit, said = parse.unit(measure), root(token.words[0].form)
    if token.has("AVERAGE"):
        return token.has("typical") if _is_median(parse, measure) else not has_share(registry, measure)
    # A level is no event: "opening stock", "bikes hired".
    if token.has("EVENT") and not token.has("employed") and registry.measures[measure].over_time:
        return said in _own_roots(parse, measure)
    # To count guests is to count those who were served, which isn't so of orders.
    if token.has("Serving") and any(is_in(name, "Patron") for name in _own_roots(parse, measure)):
        return bool(dating_forms(parse, measure))
    if token.has("Stage") and not parse.sentence.after(token, "Into", "by").has("VALUE"):
        stated = map(root, (*dating_forms(parse, measure), *forms(registry.measures[measure].description)))
        return said in _own_roots(parse, measure).union(_table_roots(parse, [measure]), stated)
    if token.has("DURATION"):
        return is_time_unit(unit)
    if token.has("STANDING") and registry.measures[measure].over_time:
        # Stock "is left", where members "left in May".
        is_stated = parse.sentence.before(token, "Have").has("Be", "we")
        is_event = token.has("left") and parse.sentence.all("PERIOD", "OPEN", "HOW_MANY", "WHO", "that", "has")
        return is_stated or not is_event
    if token.has("MEASURE", "DIMENSION", "VALUE") or (is_plain_english(token) and len(token.words) > 1):
        return False
    if token.has("CURRENCY", "PERCENT", "POINTS"):
        return fits(token.words[0].text, unit) or said in map(root, forms(unit))
    if (token.has("WORTH") and is_currency(unit)) or (token.has("RATE") and not has_share(registry, measure)):
        return True
    if token.has("GRAIN"):
        return said in map(root, forms(unit))
    before = parse.sentence.before(token)
    if token.has("EVENT") or (before.has("VALUE") and token.has("CARRIER")):
        return True
    for value in (t["VALUE"] for t in (before, parse.sentence.after(token)) if t.has("VALUE")):
        if said in map(root, forms(f"{value.dimension} {registry.label(value.dimension)}")):
            return True
    if (is_plain_english(token) and not token.has("PARTICLE")) or len(token.words) > 1:
        return False
    return said in _own_roots(parse, measure) or said in _table_roots(parse, [measure])


def _own_roots(parse: Parse, measure: str) -> set[str]:
    entry = parse.registry.measures[measure]
    return parse.vocabulary.names.roots[measure].union(map(root, forms(f"{entry.unit} {entry.owner}")))


def _table_roots(parse: Parse, measures: list[str]) -> set[str]:
    tables = {table for name in measures for table in tables_of(parse.registry, name)}
    return {root(form) for table in tables for form in forms(table)}


def dating_forms(parse: Parse, measure: str) -> set[str]:
    """The words of the columns that date a measure's rows."""
    times = (parse.registry.tables[table].time for table in tables_of(parse.registry, measure))
    return {form for time in times if time for form in forms(time.column)}


def is_time_unit(unit: str) -> bool:
    return unit.lower().removesuffix("s") in english().times
