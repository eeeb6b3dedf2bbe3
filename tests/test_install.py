"""The product as a user gets it outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import time
import urllib.request

import pytest
from projects import ROOT, free_port


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, tmp_path_factory):
    """The `workbench` of a new environment, which borrows this one's dependencies and nothing of the checkout."""
    folder = tmp_path_factory.mktemp(request.param)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
    python = folder / "env" / "bin" / "python"
    packages = next((folder / "env").glob("lib/python*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([sys.executable, "-m", "pip", "wheel", *offline, "-w", folder, ROOT], check=True)
        source = next(folder.glob("federated_workbench-*.whl"))
    subprocess.run([python, "-m", "pip", "install", *offline, "--ignore-installed", source], check=True)
    return python.with_name("workbench")


def test_ask(command, tmp_path):
    asked = subprocess.run([command, "ask", "spend on Verde"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "EUR 120,400" in asked.stdout


def test_lab_copies_the_lessons_and_keeps_edits(command, tmp_path):
    first, *others = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
    mine = tmp_path / "workbench-notebooks"
    mine.mkdir()
    (mine / first).write_text("my edits")
    port = free_port()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=test"]
    environment = os.environ | {"JUPYTER_RUNTIME_DIR": str(tmp_path / "runtime")}
    with subprocess.Popen([command, "lab", *options], cwd=tmp_path, env=environment) as lab:
        try:
            listing = wait_for(f"http://127.0.0.1:{port}/api/contents?token=test")
        finally:
            lab.terminate()
    assert all(name in listing for name in (first, *others))
    assert (mine / first).read_text() == "my edits"


def wait_for(url):
    for _ in range(600):
        try:
            return urllib.request.urlopen(url).read().decode()
        except OSError:
            time.sleep(0.2)
    raise TimeoutError(url)
