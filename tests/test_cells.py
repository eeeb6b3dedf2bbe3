"""What happens in a real kernel: magics, completion, charts, progress and errors."""

import os
from dataclasses import dataclass

import pytest
from jupyter_client.manager import start_new_kernel


@dataclass
class Kernel:
    client: object

    def run(self, code):
        """The contents of a cell's output messages."""
        messages = []
        self.client.execute_interactive(code, output_hook=messages.append, timeout=300)
        return [m["content"] for m in messages if m["msg_type"] not in ("status", "execute_input")]

    def text(self, code):
        return "".join(output.get("text") or output["data"].get("text/plain", "") for output in self.run(code))

    def complete(self, code):
        reply = self.client.complete(code, reply=True, timeout=300)["content"]
        return [code[: reply["cursor_start"]] + match for match in reply["matches"]]


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernel")
    manager, client = start_new_kernel(300, cwd=folder, env={**os.environ, "WORKBENCH_HOME": str(folder)})
    kernel = Kernel(client)
    assert kernel.run("%load_ext workbench\nfrom workbench import Workbench\nwb = Workbench(user='maria')") == []
    yield kernel
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize(
    "cell",
    [
        "r.plot()",
        "chart = r.plot()",
        "r.plot();",
        "display(r.plot())\nprint('done')",
        "import matplotlib.pyplot as plt\nr.plot(ax=plt.subplots()[1])",
        "import matplotlib.pyplot as plt\nplt.close(plt.figure())\nr.plot()",
    ],
)
def test_a_chart_shows_exactly_once(kernel, cell):
    outputs = kernel.run(f"r = wb.query('otif_pct', 'brand')\n{cell}") + kernel.run("pass")
    assert sum("image/png" in output.get("data", ()) for output in outputs) == 1


@pytest.mark.parametrize("question", ["What was OTIF?", 'What\'s {wb} $wb #1 (of "2")??', "Why 5% \\n?"])
@pytest.mark.parametrize("cell", ["%ask {}", "%%ask\n{}", "%%ask {}\n\n", "if True:\n    a = %ask {}\na"])
def test_ask_takes_its_text_untouched(kernel, question, cell):
    kernel.run("wb.ask = lambda question: question")
    try:
        assert kernel.text(cell.replace("\n\n", "\n \n").format(question)) == repr(question)
    finally:
        kernel.run("del wb.ask")


def test_ask_shows_an_answer(kernel):
    shown = kernel.run("%ask What was OTIF for Acme Pure in Western Europe?")[-1]["data"]
    assert "87.4%" in shown["text/plain"] and "federated" in shown["text/html"]


def test_ask_inside_a_string_is_no_magic(kernel):
    assert kernel.text('print("""\n%ask why\n""")') == "\n%ask why\n\n"


def test_sql_runs_as_the_asker(kernel):
    assert "501990" in kernel.text("%%sql\nselect sum(spend_eur) from campaign_performance")
    assert "{wb} $wb" in kernel.text("%sql select '{wb} $wb' as text")
    assert kernel.run("%sql select * from retailer_penalties")[-1]["ename"] in ("AccessDenied", "QueryError")


def test_magics_never_guess_between_workbenches(kernel):
    error = kernel.run("one, other = wb, wb.as_('supply')\ndel wb\n%sql select 1")[-1]
    kernel.run("wb = one\ndel one, other")
    assert "several workbenches: one, other" in error["evalue"]


def test_an_expected_error_is_one_short_message(kernel):
    (line,) = kernel.run("wb.query('otif')")[-1]["traceback"]
    assert "Did you mean 'otif_pct'?" in line


@pytest.mark.parametrize(
    ("typed", "rest"),
    [
        ('wb.query("oti', "f_pct"),
        ("wb.query(['clicks',\n    'media_", "spend_eur"),
        ('wb.query("clicks.sh', "are"),
        ('wb.query("clicks", by=["brand", "we', "ek"),
        ('wb.query("clicks", "reg', "ion"),
        ('wb.query("clicks", where={"brand": "Verde", "c', "ampaign"),
        ('wb.query("clicks", order_by="-cli', "cks"),
        ('wb.as_(team="sales").values("br', "and"),
        ('wb.table("s', "upply_service"),
        ("%ask What was oti", "f_pct"),
        ("%%sql\nselect * from campaign_p", "erformance"),
    ],
)
def test_tab_completes_names(kernel, typed, rest):
    assert kernel.complete(typed) == [typed + rest]


@pytest.mark.parametrize("typed", ['wb.query("clicks", where={"brand": "reg', 'wb.query("clicks"); print("oti'])
def test_tab_offers_no_name_where_none_belongs(kernel, typed):
    assert not any(match.endswith(("region", "otif_pct")) for match in kernel.complete(typed))


def test_slow_work_shows_progress_and_then_clears_it(kernel):
    outputs = kernel.run(
        "import time\nfrom workbench.present.progress import progress\n"
        "with progress('Counting'), progress('Inner'):\n    time.sleep(4)"
    )
    assert outputs[0]["data"]["text/plain"].startswith("Counting…") and outputs[-1]["data"] == {}
    assert kernel.run("with progress('Counting'):\n    pass") == []
