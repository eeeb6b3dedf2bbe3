"""A real JupyterLab on loopback, and a headless Chromium to drive it."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import Page, expect, sync_playwright
from projects import free_port

PATIENCE_MS = 120_000
SETTINGS = {
    # Every cell stays in the page, so that a test can see those below the fold.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "completer-extension/manager": {"providerTimeout": PATIENCE_MS},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
# Chromium has services of its own that call home. With no other host to be found, they can't.
LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-quic"]
expect.set_options(timeout=PATIENCE_MS)


@dataclass
class Lab:
    page: Page
    folder: Path
    address: str
    token: str

    def open(self, name):
        self.page.goto(f"{self.address}/lab/tree/{name}?reset&token={self.token}")
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )

    def new_notebook(self, *sources):
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.folder / name)
        self.open(name)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }", [name, arguments]
        )

    def hide_sidebar(self):
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def stop_kernels(self):
        """So that one test's endless query can't slow the next."""
        self.page.evaluate("async () => { await window.jupyterapp?.serviceManager.sessions.shutdownAll() }")

    def cell(self, index):
        return self.page.locator(".jp-Notebook .jp-CodeCell").nth(index)

    def run(self, index):
        """Start a cell as a user would, and give its output."""
        self.cell(index).locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        return self.cell(index).locator(".jp-OutputArea")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    folder, port, token, log = root / "notebooks", free_port(), secrets.token_hex(16), root / "log"
    for plugin, settings in SETTINGS.items():
        file = root / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(settings))
    programs = Path(sys.executable).parent
    environment = {
        **os.environ,
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(root / "config"),
        "JUPYTER_DATA_DIR": str(root / "data"),
        "IPYTHONDIR": str(root / "ipython"),
        "WORKBENCH_HOME": str(root / "home"),
    }
    command = [programs / "workbench", "lab", "--dir", folder, "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--port={port}", "--ServerApp.port_retries=0", "--LabApp.expose_app_in_browser=True"]
    with log.open("w") as output, subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while "is running at" not in log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield folder, f"http://127.0.0.1:{port}", token
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("WORKBENCH_TEST_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Install Chromium, or set WORKBENCH_TEST_CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", *LOOPBACK_ONLY])


@pytest.fixture
def sharpness():
    return 1


@pytest.fixture
def lab(server, browser, sharpness):
    screen = {"viewport": {"width": 1400, "height": 1000}, "device_scale_factor": sharpness}
    with browser.new_context(**screen, permissions=["clipboard-read", "clipboard-write"]) as context:
        context.set_default_timeout(PATIENCE_MS)
        lab, requested = Lab(context.new_page(), *server), []
        context.on("request", lambda request: requested.append(request.url))
        yield lab
        lab.stop_kernels()
    assert [url for url in requested if url.startswith("http") and not url.startswith(f"{lab.address}/")] == []
