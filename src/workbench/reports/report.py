"""A finished report, and saving it."""

import html
import os
import shutil
import uuid
from importlib import import_module
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.query import Result
from workbench.reports.parts import Contents, Points, Text

# Each format's module, which has `render(contents) -> bytes` and is loaded only when it is needed.
_FORMATS = {".html": "page", ".htm": "page", ".pdf": "pdf", ".xlsx": "excel", ".md": "markdown"}


class Report:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self.title = contents.title

    @property
    def results(self) -> list[Result]:
        return [section.result for section in self._contents.sections if section.result]

    @property
    def summary(self) -> list[str]:
        """A sentence for each result."""
        return [item for part in self._contents.summary if isinstance(part, Points) for item in part.items]

    @property
    def warnings(self) -> list[str]:
        """What wasn't answered, and the author's numbers that no result bears out."""
        return [section.warning for section in self._contents.sections if section.warning]

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write the report as .html, .pdf, .xlsx or .md. If that fails, a file that was there is left whole."""
        path = Path(path).expanduser()
        if path.suffix.lower() not in _FORMATS:
            raise WorkbenchError(f"Can't tell a format from {path.name!r}. End the name in .html, .pdf, .xlsx or .md.")
        content = self._render(path.suffix.lower())
        target = path.resolve()
        draft = target.with_name(f".{uuid.uuid4().hex}.part")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.touch()
                if target.exists():
                    shutil.copymode(target, draft)
                draft.write_bytes(content)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise WorkbenchError(f"Can't save {path}: {error.strerror}. Close it, or choose another place.") from None
        return path

    def _render(self, suffix: str) -> bytes:
        return bytes(import_module(f"workbench.reports.{_FORMATS[suffix]}").render(self._contents))

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        page = html.escape(self._render(".html").decode())
        return (
            f'<iframe sandbox title="{html.escape(self.title)}" srcdoc="{page}" '
            'style="width:100%;height:640px;border:1px solid #8884;background:#fff"></iframe>'
        )

    def __repr__(self) -> str:
        gaps = [part.text for part in self._contents.summary if isinstance(part, Text)]
        return "\n".join([self.title, self._contents.byline, *(f"- {line}" for line in self.summary), *gaps])
