"""Tab completion of measure and dimension names. It reads the registry, and never runs a query."""

import re
from itertools import accumulate

from IPython.core.completer import CompletionContext, SimpleCompletion, SimpleMatcherResult, context_matcher
from IPython.core.interactiveshell import InteractiveShell

from workbench.errors import WorkbenchError
from workbench.notebook.magics import workbenches
from workbench.query.terms import SUFFIXES
from workbench.registry import GRAINS, Registry

_IDENTIFIER = "workbench.names"
_CALL = re.compile(r"(\w+)(?:\.as_\([^()]*\))?\.(query|explain|values|table|audit|tools\.\w+)\(")
_STRING = re.compile(r"""("[^"\n]*"|'[^'\n]*')""")
_OPEN_NAME = re.compile(r"""["'](?:[^"'\n]*[^\w."'\n])?([\w.]*)$""")
_MAGIC = re.compile(r"\A\s*%%(ask|sql|wbsql)\s|^[\w =]*%(ask|sql|wbsql) .*\Z", re.MULTILINE)
# What the strings of each call or keyword name. Any other names measures.
_WANTED = {
    "by": ("dimension", "grain"),
    "group_by": ("dimension", "grain"),
    "order_by": ("measure", "dimension", "grain"),
    "where": ("dimension",),
    "values": ("dimension",),
    "on": ("dimension", "grain"),
    "table": ("table",),
    "audit": ("table",),
    "ask": ("measure", "dimension"),
    "sql": ("table", "dimension"),
    "wbsql": ("table", "dimension"),
    "start": (),
    "end": (),
}


def install(shell: InteractiveShell) -> None:
    """Add the completer to a shell, once however often this is called."""

    @context_matcher(identifier=_IDENTIFIER, priority=1)  # type: ignore[untyped-decorator, unused-ignore]
    def names(context: CompletionContext) -> SimpleMatcherResult:
        earlier = context.full_text.split("\n")[: context.cursor_line]
        owner, place, typed = _place("\n".join([*earlier, context.text_until_cursor]))
        found = workbenches(shell.user_ns)
        wb = found.get(owner) or (next(iter(found.values()), None) if owner == "wb" else None)
        try:
            choices = _names(wb.engine.registry, place, typed) if wb else {}
        except WorkbenchError:
            choices = {}
        matches = [SimpleCompletion(name, type=kind) for name, kind in choices.items() if name.startswith(typed)]
        return {"completions": matches, "matched_fragment": typed, "suppress": bool(matches)}

    matchers = shell.Completer.custom_matchers
    if all(getattr(matcher, "matcher_identifier", None) != _IDENTIFIER for matcher in matchers):
        matchers.append(names)


def _place(code: str) -> tuple[str, str, str]:
    """For the cursor at the end of `code`: the workbench's name, the call or keyword it is in, and the word so far."""
    if magic := _MAGIC.search(code):
        return "wb", magic[1] or magic[2], re.split(r"[^\w.]", code)[-1]
    for call in list(_CALL.finditer(code))[-1:]:
        arguments = _STRING.sub("_", code[call.end() :])
        name = _OPEN_NAME.search(arguments)
        before = arguments[: name.start()] if name else ""
        depths = accumulate((character == "(") - (character == ")") for character in before)
        if name and -1 not in depths:
            place = [call[2], *re.findall(r"(\w+)\s*=", before)][-1]
            if place == "query" and "," in re.sub(r"\[[^\]]*\]?", "", before):
                place = "by"
            is_a_value = place == "where" and re.search(r":\s*(\[[^\]]*|\{[^}]*)?$", before)
            return ("", "", "") if is_a_value else (call[1], place, name[1])
    return "", "", ""


def _names(registry: Registry, place: str, typed: str) -> dict[str, str]:
    measure, dot, _ = typed.partition(".")
    suffixed = [f"{measure}.{suffix}" for suffix in (*SUFFIXES, "rolling_4")] if measure in registry.measures else []
    names = {
        "measure": suffixed if dot else list(registry.measures),
        "dimension": list(registry.dimensions),
        "grain": list(GRAINS),
        "table": list(registry.tables),
    }
    wanted = () if place in registry.dimensions and place not in _WANTED else _WANTED.get(place, ("measure",))
    return {name: kind for kind in wanted for name in names[kind]}
