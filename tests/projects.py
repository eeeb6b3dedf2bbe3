"""Small projects for tests, and results in a form that compares simply."""

import shutil
import socket
import textwrap
from datetime import date
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
WEST = {"brand": "Acme Pure", "region": "Western Europe"}


def write_project(folder, semantic, files):
    folder.mkdir(parents=True, exist_ok=True)
    text = textwrap.dedent(semantic) if isinstance(semantic, str) else yaml.safe_dump(semantic, sort_keys=False)
    (folder / "semantic.yaml").write_text(text if "version:" in text else f"version: 1\n{text}", encoding="utf-8")
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def copy_acme(folder):
    return Path(shutil.copytree(ROOT / "data", folder))


def rows(result):
    """A result's rows as lists, with dates as ISO text."""
    return [[v.isoformat() if isinstance(v, date) else v for v in row.values()] for row in result.rows]


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]
