"""`%ask` and `%sql`, for a line or a cell."""

import re
import tokenize
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import Magics, line_cell_magic, magics_class, no_var_expand

from workbench.api import Workbench
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    import pandas as pd

    from workbench.agents.answer import Answer

_ASK = re.compile(r"(?P<lead>\s*(?:[\w.]+\s*=\s*)?)%ask\s+(?P<question>\S.*?)\s*")


@magics_class
class WorkbenchMagics(Magics):
    _default: Workbench | None = None

    @no_var_expand
    @line_cell_magic
    def ask(self, line: str, cell: str = "") -> "Answer":
        """Ask `wb` a question in English, exactly as typed: `%ask What did we spend last month?`"""
        return self._workbench().ask(_text(line, cell, "a question after %ask"))

    @no_var_expand
    @line_cell_magic
    def wbsql(self, line: str, cell: str = "") -> "pd.DataFrame":
        """Run one SELECT through `wb.sql`, over just what you may see. It is also `%sql`, if that name was free."""
        return self._workbench().sql(_text(line, cell, "a SELECT after %sql"))

    def _workbench(self) -> Workbench:
        found = workbenches(self.shell.user_ns if self.shell else {})
        if "wb" in found or len(set(found.values())) == 1:
            return found.get("wb") or next(iter(found.values()))
        if found:
            # Guessing could answer as the wrong team.
            raise WorkbenchError(f"There are several workbenches: {', '.join(found)}. Name the one to use `wb`.")
        self._default = self._default or Workbench()
        return self._default


def install(shell: InteractiveShell) -> None:
    magics = WorkbenchMagics(shell)
    shell.register_magics(magics)
    taken = shell.find_cell_magic("sql")
    if taken is None or isinstance(getattr(taken, "__self__", None), WorkbenchMagics):
        shell.register_magic_function(shell.find_cell_magic("wbsql"), "line_cell", "sql")
    if _protect_questions not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(_protect_questions)


def workbenches(namespace: dict[str, Any]) -> dict[str, Workbench]:
    """The user's workbenches by name, less IPython's own references to past outputs."""
    return {name: value for name, value in namespace.items() if isinstance(value, Workbench) and name[:1] != "_"}


def _text(line: str, cell: str, wanted: str) -> str:
    if text := f"{line}\n{cell}".strip():
        return text
    raise WorkbenchError(f"Write {wanted}.")


def _protect_questions(lines: list[str]) -> list[str]:
    """Quote each `%ask` line before IPython can take its closing question mark as a request for help."""
    if lines and lines[0].startswith("%%"):
        return lines
    done: list[str] = []
    for line in lines:
        if (asked := _ASK.fullmatch(line)) and _ends_a_statement(done):
            line = f"{asked['lead']}get_ipython().run_line_magic('ask', {asked['question']!r})\n"
        done.append(line)
    return done


def _ends_a_statement(lines: list[str]) -> bool:
    """False inside a string or brackets, where `%ask` is no magic."""
    with suppress(tokenize.TokenError, SyntaxError):
        code = (line for line in lines if not line.lstrip().startswith(("%", "!")))
        return bool(list(tokenize.generate_tokens(lambda: next(code, ""))))
    return False
