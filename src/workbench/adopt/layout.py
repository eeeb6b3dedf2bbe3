"""Writes proposals as commented YAML, into a new registry or between the lines of one that people have edited."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from workbench.adopt.proposals import Proposal

_PREFACE = """\
# What this project's figures mean, and who owns them. It was proposed from the data: read each line marked "guess".
# Nothing is published, so other teams get only figures that the owner computes for them. To let them read what a
# measure needs, add `published_formula: true` to it. To refuse them, add `answers: {teams: []}`.
# After an edit, run `workbench check`.
"""


def new_registry(head: Mapping[str, Any], sections: Mapping[str, Sequence[Proposal]]) -> str:
    lines = [_PREFACE + "version: 1"]
    for key, value in head.items():
        lines.append(_pair(key, value) + _guess("from the weekly dates" if key == "calendar" else None))
    for section, proposals in sections.items():
        lines += ["", f"{section}:", *(f"  {line}" for each in proposals for line in _lines(section, each))]
    return "\n".join(lines) + "\n"


def with_entry(text: str, section: str, proposal: Proposal) -> str:
    return _insert(text, [section], _lines(section, proposal), _pair(proposal.name, proposal.entry))


def with_column(text: str, dimension: str, table: str, sql: str) -> str:
    pair = _pair(table, sql)
    return _insert(text, ["dimensions", dimension, "columns"], [pair + _guess("it means the same here")], pair)


def _lines(section: str, proposal: Proposal) -> list[str]:
    if section != "tables":
        return [_pair(proposal.name, proposal.entry) + _guess(proposal.guesses.get(""))]
    keys = [f"  {_pair(key, value)}{_guess(proposal.guesses.get(key))}" for key, value in proposal.entry.items()]
    doubts = [f"  # {line}" for doubt in proposal.doubts for line in textwrap.wrap(_plain(doubt), 112)]
    return [_pair(proposal.name, 0).removesuffix(" 0"), *keys, *doubts]


def _pair(key: str, value: Any) -> str:
    flow = yaml.dump(
        {key: value}, Dumper=_OneLine, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9
    )
    return flow.strip()[1:-1]


class _OneLine(yaml.SafeDumper):
    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        return '"' if self.analysis and self.analysis.multiline else style


def _guess(why: str | None) -> str:
    return f"  # guess: {_plain(why)}" if why else ""


def _plain(text: str) -> str:
    """Text that can't end the comment that it stands in."""
    return "".join(character if character.isprintable() else " " for character in text)


def _insert(text: str, path: Sequence[str], lines: Sequence[str], pair: str) -> str:
    """Add to the mapping at `path`: as `lines` if it is written line by line, and as `pair` if it is in braces."""
    node: Any = yaml.compose(text, yaml.SafeLoader)
    indent = 0
    for step in path:
        found = [(key, value) for key, value in node.value if key.value == step]
        if not found:
            lines, pair = [f"{step}:", *(f"  {line}" for line in lines)], f"{step}: {{{pair}}}"
            break
        indent, node = found[0][0].start_mark.column + 2, found[0][1]
    last = node
    if isinstance(node, yaml.MappingNode):
        if node.flow_style:
            at = text.index("{", node.start_mark.index) + 1
            return f"{text[:at]}{pair}{', ' * bool(node.value)}{text[at:]}"
        indent = node.value[0][0].start_mark.column
        while isinstance(last, yaml.CollectionNode) and not last.flow_style:
            last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
    # An alias has the place of its anchor, which may be far above.
    end = max([last.end_mark.index, *(key.end_mark.index for key, _ in node.value or ())])
    at = (text + "\n").index("\n", end - 1) + 1
    line_end = "\r\n" if "\r\n" in text else "\n"
    start = text[:at] if at <= len(text) else text + line_end
    return start + "".join(f"{' ' * indent}{line}{line_end}" for line in lines) + text[at:]
