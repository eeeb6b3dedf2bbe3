"""A real model that is too weak for the job gets no wrong figure into an answer."""

import os
import re
import subprocess
import time

import httpx
import pytest
from projects import free_port

from workbench import Limits, Workbench, verify

QUESTIONS = [
    (None, "What was unmet demand for Acme Pure in Western Europe?"),
    (None, "What were media spend and service penalties for Acme Pure?"),
    (None, "What was OTIF by region?"),
    (None, "What were clicks by brand?"),
    (None, "What was our profit margin?"),
    ("supply", "What were service penalties for Acme Pure?"),
    ("marketing", "What was media spend by region?"),
]


@pytest.fixture(scope="module")
def url():
    port = free_port()
    place = ["--model", os.environ["WORKBENCH_TEST_GGUF"], "--host", "127.0.0.1", "--port", str(port), "--offline"]
    # Without the penalty it repeats one line until its tokens run out.
    effort = ["--threads", "1", "--parallel", "1", "--ctx-size", "8192", "--temp", "0", "--repeat-penalty", "1.2"]
    with subprocess.Popen(["llama-server", *place, *effort], stderr=subprocess.DEVNULL) as server:
        try:
            while not is_ready(f"http://127.0.0.1:{port}"):
                assert server.poll() is None, "llama-server stopped"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_ready(root):
    try:
        return httpx.get(f"{root}/health", trust_env=False, timeout=60).is_success
    except httpx.ConnectError:
        return False


def numbers(text):
    """Every number but a list's numbering, found without the product's own reader."""
    return set(re.findall(r"\d(?:[\d,.]*\d)?", re.sub(r"(?m)^\d+\. ", "", text)))


def test_the_model_works_and_left_alone_makes_figures_up(url):
    def say(question):
        reply = httpx.post(
            f"{url}/chat/completions",
            json={"messages": [{"role": "user", "content": question}], "max_tokens": 60},
            trust_env=False,
            timeout=300,
        )
        return reply.json()["choices"][0]["message"]["content"]

    assert "Paris" in say("What is the capital of France?")
    assert numbers(say("How many euros did Acme Pure spend on media last year? Give a number."))


@pytest.mark.parametrize(("team", "question"), QUESTIONS)
def test_no_wrong_figure_gets_through(url, team, question):
    def ask(model):
        wb = Workbench(
            team="marketing", user="maria", today="2026-06-03", model=model, limits=Limits(model_seconds=300)
        )
        return (wb.agent(team) if team else wb).ask(question)

    answer, right = ask(f"smollm2@{url}"), ask("none")
    print(f"\n{question}\n{answer.cost}\n{answer.warnings}\n{answer.text}")
    assert answer.cost.tokens > 0, "the model never answered"
    assert numbers(answer.text) <= numbers(right.text)
    if right.result is None:
        assert answer.result is None
    else:
        assert (answer.result.rows, answer.result.total) == (right.result.rows, right.result.total)
        assert verify(answer.text, right.result).ok
