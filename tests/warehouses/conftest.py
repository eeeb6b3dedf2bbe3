"""Starts the local engines, and gives each test a project whose teams live on them."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE))

from places import CLOUDS, LocalBigQuery, LocalSpark  # noqa: E402
from projects import ROOT  # noqa: E402
from relay import Relay  # noqa: E402

SERVERS = {"spark": "spark_bridge.py", "bigquery": "bigquery_server.py"}


@contextmanager
def running(name, folder):
    environment = ROOT / f".venv-{name}"
    java = {"JAVA_HOME": str(environment / "lib/jvm")} if (environment / "lib/jvm").is_dir() else {}
    command = [environment / "bin/python", HERE / "servers" / SERVERS[name]]
    with (folder / "log").open("w") as log:
        streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
        with subprocess.Popen(command, cwd=folder, env=os.environ | java, start_new_session=True, **streams) as process:
            try:
                yield process
            finally:
                # The group holds Spark's Java process too.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def port_of(process, folder):
    deadline = time.monotonic() + 600
    while not (folder / "port").exists():
        if process.poll() is not None or time.monotonic() > deadline:
            pytest.exit(f"A local engine didn't start:\n{(folder / 'log').read_text()[-3000:]}", 1)
        time.sleep(0.2)
    return int((folder / "port").read_text())


@pytest.fixture(scope="session")
def ports(tmp_path_factory):
    """WORKBENCH_TEST_PORTS="SPARK,BIGQUERY" uses servers that are already up."""
    if given := os.environ.get("WORKBENCH_TEST_PORTS"):
        yield dict(zip(SERVERS, map(int, given.split(",")), strict=True))
        return
    folders = {name: tmp_path_factory.mktemp(name) for name in SERVERS}
    with ExitStack() as stack:
        processes = {name: stack.enter_context(running(name, folder)) for name, folder in folders.items()}
        yield {name: port_of(processes[name], folder) for name, folder in folders.items()}


@pytest.fixture(scope="session")
def places(ports):
    """Every warehouse that the tests can use, by name."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEST_BIGQUERY_TOKEN", "owner-token")
        patch.setenv("TEST_DATABRICKS_TOKEN", "owner-token")
        found = {
            "bigquery": LocalBigQuery(ports["bigquery"]),
            "zetasql": LocalBigQuery(ports["bigquery"], labels={"engine": "zetasql"}),
            "spark": LocalSpark(ports["spark"]),
        }
        clouds = {name: cloud() for name, cloud in CLOUDS.items()}
        yield found | clouds
        for cloud in clouds.values():
            cloud.clear()


@pytest.fixture
def relay():
    """Make relays that stand in front of a port, to watch requests or to spoil them."""
    made = []

    def make(port):
        made.append(Relay(port))
        return made[-1]

    yield make
    for each in made:
        each.close()
