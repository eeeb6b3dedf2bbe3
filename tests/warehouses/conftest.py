"""Starts the local engines, and gives each test a project whose teams live on them."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE))

from places import CLOUDS, LocalBigQuery, LocalSpark  # noqa: E402
from projects import ROOT, free_port  # noqa: E402
from relay import Relay  # noqa: E402

SERVERS = {"spark": "spark_bridge.py", "bigquery": "bigquery_server.py"}


def wait_for(port, process, log):
    deadline = time.monotonic() + 600
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    pytest.exit(f"A local engine didn't start:\n{log.read_text()[-3000:]}", 1)


@pytest.fixture(scope="session")
def ports(tmp_path_factory):
    """WORKBENCH_TEST_PORTS="SPARK,BIGQUERY" uses servers that are already up."""
    if given := os.environ.get("WORKBENCH_TEST_PORTS"):
        yield dict(zip(SERVERS, map(int, given.split(",")), strict=True))
        return
    started = {}
    try:
        for name, script in SERVERS.items():
            folder, port, environment = tmp_path_factory.mktemp(name), free_port(), ROOT / f".venv-{name}"
            java = {"JAVA_HOME": str(environment / "lib/jvm")} if (environment / "lib/jvm").is_dir() else {}
            with (folder / "log").open("w") as log:
                process = subprocess.Popen(
                    [environment / "bin/python", HERE / "servers" / script, str(port), folder],
                    cwd=folder,
                    env=os.environ | java,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            started[name] = (port, process, folder / "log")
        for server in started.values():
            wait_for(*server)
        yield {name: port for name, (port, _, _) in started.items()}
    finally:
        for _, process, _ in started.values():
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()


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
