"""The keys of a table's entry that say how to read its file."""

from workbench.registry.document import Entry


class FileOptions(Entry):
    date_format: str | None = None
