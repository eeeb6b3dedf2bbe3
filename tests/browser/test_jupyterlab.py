"""The workbench as a user meets it. Set WORKBENCH_TEST_SCREENSHOTS to a folder to keep a picture of every lesson."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from projects import ROOT

OPEN = "from workbench import Workbench\nwb = Workbench(user='maria')"
SCREENSHOTS = os.environ.get("WORKBENCH_TEST_SCREENSHOTS")
LESSONS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("lesson", LESSONS if SCREENSHOTS else LESSONS[:1])
def test_a_lesson_runs_from_top_to_bottom(lab, lesson):
    lab.open(lesson)
    lab.command("notebook:clear-all-cell-outputs")
    lab.command("notebook:run-all-cells")
    expect(lab.cell(-1).locator(".jp-InputPrompt")).to_have_text(
        f"[{lab.page.locator('.jp-Notebook .jp-CodeCell').count()}]:"
    )
    assert lab.page.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []
    expect(lab.page.locator(".jp-OutputArea").locator(".workbench, iframe").first).to_be_visible()
    if SCREENSHOTS:
        lab.hide_sidebar()
        lab.page.set_viewport_size({"width": 1100, "height": 1000})
        height = lab.page.evaluate("document.querySelector('.jp-WindowedPanel-viewport').scrollHeight")
        lab.page.set_viewport_size({"width": 1100, "height": height + 300})
        for theme in ("Dark", "Light"):
            lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
            expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
            expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
            lab.page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 0)")
            lab.page.screenshot(path=Path(SCREENSHOTS) / f"{Path(lesson).stem}-{theme.lower()}.png")


def test_the_explorer_follows_its_controls_and_gives_its_code(lab):
    lab.new_notebook(f"{OPEN}\nwb.explore()")
    panel = lab.run(0)
    expect(panel).to_contain_text("501,990")
    first_chart = panel.locator("img").get_attribute("src")
    panel.get_by_label("Measures").select_option(label=["OTIF", "Service penalties"])
    panel.get_by_label("Break down").select_option(label="Region")
    panel.get_by_label("Filter").select_option(label="Brand")
    panel.get_by_label("Keep").select_option(label="Acme Pure")
    expect(panel).to_contain_text("87.4%")
    expect(panel).to_contain_text("delegate")
    expect(panel.locator("img")).not_to_have_attribute("src", first_chart)

    panel.get_by_label("Team").select_option("sales")
    expect(panel).to_contain_text("refused")
    panel.get_by_label("Team").select_option("supply")
    expect(panel).to_contain_text('wb.as_(team="supply")')
    expect(panel).not_to_contain_text("delegate")
    panel.get_by_role("button", name="Copy code").click()
    assert 'where={"brand": "Acme Pure"}' in lab.page.evaluate("navigator.clipboard.readText()")


def test_a_slow_cell_shows_progress_and_can_be_interrupted(lab):
    endless = "select sum(hash(a.range * b.range)) from range(10000000) a, range(10000000) b"
    lab.new_notebook(OPEN + "\nwb", f"wb.sql({endless!r})", "wb.query('media_spend_eur')")
    expect(lab.run(0)).to_contain_text("maria")
    slow = lab.run(1)
    expect(slow).to_contain_text("…")
    lab.page.locator("[data-command='notebook:interrupt-kernel']").click()
    expect(slow).to_contain_text("KeyboardInterrupt")
    expect(lab.run(2)).to_contain_text("EUR 501,990")


def test_tab_completes_a_name_and_dollar_signs_stay_text(lab):
    prices = r"from $5 to $9, \(a\) or \begin{x}y\end{x}"
    lab.new_notebook(
        f"{OPEN}\nr = wb.query('clicks')\nr.notes.append({prices!r})\nr",
        "from IPython.display import HTML\nHTML('$x$')",
        "",
    )
    note = lab.run(0)
    expect(lab.run(1).locator("mjx-container")).to_be_visible()
    expect(note).to_contain_text(prices)
    assert note.locator("mjx-container").count() == 0

    editor = lab.cell(2).locator(".cm-content")
    editor.click()
    lab.page.keyboard.type('wb.query("unmet')
    expect(lab.cell(2).locator(".jp-mod-completer-enabled")).to_be_visible()
    lab.page.keyboard.press("Tab")
    lab.page.locator(".jp-Completer").get_by_text("demand_units").click()
    expect(editor).to_contain_text('wb.query("unmet_demand_units')


def test_a_question_is_asked_as_typed_and_an_error_is_one_line(lab):
    lab.new_notebook(f"%load_ext workbench\n{OPEN}", "%ask What's our OTIF in Western Europe?", "wb.query('otif')")
    lab.run(0)
    answer = lab.run(1)
    expect(answer).to_contain_text("91.7%")
    expect(lab.cell(0).locator(".jp-OutputArea")).to_have_text("")
    expect(answer.locator("pre")).to_be_hidden()
    answer.get_by_text("Evidence").click()
    expect(answer.locator("pre")).to_contain_text("otif_orders")
    expect(lab.run(2)).to_have_text(re.compile(r"^\s*QueryError: Unknown measure 'otif'\. Did you mean .*\?\s*$"))


def test_saved_outputs_show_before_a_lesson_is_run_or_trusted(lab):
    lab.open("02_exploring_the_join.ipynb")
    outputs = lab.page.locator(".jp-OutputArea")
    expect(outputs.get_by_text("federated", exact=True).first).to_have_css("border-top-style", "solid")
    expect(outputs.locator("img").first).to_be_visible()
    expect(outputs.get_by_text("run this cell in JupyterLab")).to_be_visible()


@pytest.mark.skipif(not SCREENSHOTS, reason="It takes the picture in the README.")
@pytest.mark.parametrize("sharpness", [2])
def test_the_picture_of_an_answer(lab):
    question = "For Acme Pure in Western Europe, what were our media spend, our OTIF and our penalties?"
    lab.page.set_viewport_size({"width": 1040, "height": 1400})
    lab.new_notebook(f"%load_ext workbench\n{OPEN}", f"%ask {question}", 'wb.ask("And by week?").plot()', "")
    lab.hide_sidebar()
    lab.command("notebook:run-all-cells")
    expect(lab.cell(1)).to_contain_text("EUR 36,026")
    expect(lab.cell(2).locator("img")).to_be_visible()
    top, bottom = lab.cell(1).bounding_box(), lab.cell(2).bounding_box()
    clip = {**top, "height": bottom["y"] + bottom["height"] - top["y"]}
    lab.page.screenshot(path=Path(SCREENSHOTS) / "answer.png", clip=clip)
