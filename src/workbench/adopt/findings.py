"""What `check` found."""

import html
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from workbench.present.display import listing_html


@dataclass(frozen=True)
class Problem:
    """An error makes some query fail. A warning may make a figure other than its reader expects."""

    level: Literal["error", "warning"]
    place: str
    message: str


@dataclass(frozen=True, repr=False)
class Report:
    project: str
    problems: Sequence[Problem]
    # A row for each measure, table and row filter: `kind`, `name`, `owner`, and under `teams` what each team gets.
    access: Sequence[dict[str, Any]] = ()
    # The tables that the checking team may not read, or that are on another host.
    unchecked: Sequence[str] = ()

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, **asdict(self)}

    def __repr__(self) -> str:
        lines = [f"{problem.level}: {problem.place}: {problem.message}" for problem in self.problems]
        if self.access:
            rows = self._grid()
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            grid = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
            lines = ["Who can see what", *grid, *self._details(), "", *lines]
        shown = ("".join(c if c.isprintable() else " " for c in line) for line in [*lines, *self._verdict()])
        return "\n".join(shown)

    def _repr_html_(self) -> str:
        def paragraphs(lines: Sequence[str]) -> str:
            return "".join(f"<p>{html.escape(line)}</p>" for line in lines)

        problems = [[problem.level, problem.place, problem.message] for problem in self.problems]
        headings, *rows = self._grid()
        return "".join(
            [
                paragraphs(self._verdict()),
                listing_html(["level", "place", "message"], problems, 0) if problems else "",
                paragraphs(["Who can see what"]) + listing_html(headings, rows, 0) if rows else "",
                paragraphs(self._details()),
            ]
        )

    def _grid(self) -> list[list[str]]:
        measures = [row for row in self.access if row["kind"] == "measure"]
        teams = list(self.access[0]["teams"]) if self.access else []
        return [["measure", "owner", *teams], *([m["name"], m["owner"], *m["teams"].values()] for m in measures)]

    def _details(self) -> list[str]:
        lines = []
        private: dict[str, list[str]] = {}
        for row in self.access:
            if row["kind"] == "table" and not row["shared_columns"]:
                private.setdefault(row["owner"], []).append(row["name"])
            elif row["kind"] == "table":
                lines.append(
                    f"{row['owner']} shares these columns of {row['name']}: {', '.join(row['shared_columns'])}."
                )
            elif row["kind"] == "row filter":
                lines.append(f"{row['owner']} limits {row['name']} to {row['rows']}.")
        return lines + [f"Only {team} reads {', '.join(tables)}." for team, tables in private.items()]

    def _verdict(self) -> list[str]:
        counts = {level: sum(p.level == level for p in self.problems) for level in ("error", "warning")}
        found = " and ".join(f"{count} {level}{'s' * (count > 1)}" for level, count in counts.items() if count)
        left = [f"Left for their owners to check: {', '.join(self.unchecked)}."] if self.unchecked else []
        return [*left, f"{self.project}: {found or 'no problems'}."]
