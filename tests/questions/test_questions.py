import ast
import random
from pathlib import Path

import pytest
from questions.scoring import converse, engine_of, load, score

from workbench import Workbench, verify
from workbench.language import understanding

DESK = Path(__file__).parents[1] / "companies" / "tidewater_desk"
NARROWING = """
    flagged confirmed verified checked held paid charged finished drafted requested quoted printed investigated
    monitored processed secured restricted tagged assigned delivered shipped invoiced business team management draft
"""
CASES = [
    pytest.param(case, id=f"{path.stem}-{at}")
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for at, case in enumerate(load(path))
]


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """One for all the cases, which share their projects' loaded tables."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.mark.parametrize("case", CASES)
def test_a_question_gets_its_figures_or_a_question_back(case):
    verdict, said = score(case)
    assert verdict == ("declined" if case.get("declined") else "right"), (case["ask"], said)


def test_garbled_conversations_get_a_query_or_a_reply():
    chance, cases = random.Random(1), [param.values[0] for param in CASES]
    questions = [case["ask"].split() for case in cases if isinstance(case["ask"], str)]

    def spliced():
        first, second = chance.sample(questions, 2)
        return " ".join(first[: chance.randrange(1, len(first) + 1)] + second[chance.randrange(len(second) + 1) :])

    for case in chance.choices(cases, k=1000):
        reading = converse(engine_of(case["project"], case["team"], case["user"]), [spliced(), spliced()])
        assert reading.query or reading.message


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("who owns OTIF?", "supply owns OTIF"),
        ("what can I ask?", "marketing owns media spend"),
        ("which regions are there?", "Northern Europe, Southern Europe and Western Europe"),
        ("total impresions", 'I read "impresions" as "impressions"'),
        ("total impres sions", 'I read "impres sions" as "impressions"'),
        ("spend on Pure", 'I read "Pure" as Acme Pure'),
        ("second highest brand by spend", "Media spend was EUR 120,400 for Verde."),
        ("stock", "is the latest level, as of the week of 25 May 2026"),
        ("why?", "not their causes"),
        ("spend " * 400, "2,000 characters"),
    ],
    ids=range(10),
)
def test_an_answer_says_what_it_knows_and_what_it_assumed(question, said):
    assert said in Workbench(user="maria").ask(question).text


def test_a_change_by_month_leads_with_the_months():
    answer = Workbench(DESK, "support").ask("change in tickets by month from January to May 2026")
    assert answer.text.startswith("Tickets by month from January to May 2026:\n- January 2026")
    assert "previous period" not in answer.text and verify(answer.text, answer).ok


@pytest.mark.parametrize("word", NARROWING.split())
@pytest.mark.parametrize(
    "question",
    ["how many {} tickets", "{} tickets in May", "tickets {} in May", "tickets that were {}", "tickets | and {}?"],
)
def test_a_harmless_word_is_asked_about_where_it_narrows_the_rows(question, word):
    assert converse(engine_of(DESK, "support"), question.format(word).split(" | ")).query is None


def test_no_rule_keeps_its_own_list_of_words():
    """Three or more words in one test of a token belong in a class of english.yaml."""
    for path in Path(understanding.__file__).parent.glob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            words = [arg.value for arg in call.args if isinstance(arg, ast.Constant) and str(arg.value).islower()]
            is_a_test = getattr(call.func, "attr", "") in ("has", "all", "take", "unused", "before", "after")
            assert not (is_a_test and len(words) > 2), (path.name, call.lineno)


def test_rows_that_have_some_value_are_named_so():
    answer = Workbench(DESK, "support").ask("tickets with an error code")
    assert "with any error code" in answer.text and verify(answer.text, answer).ok
