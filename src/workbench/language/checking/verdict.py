"""What the check of a text found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    # The number, or the word, that the result doesn't bear out.
    number: str
    reason: str
    sentence: str

    def __str__(self) -> str:
        return f"“{self.number}” {self.reason}"


@dataclass(frozen=True, repr=False)
class Verdict:
    failures: tuple[Failure, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.failures

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        if self.failures:
            return "\n".join(["Rejected:", *(f"- {failure}" for failure in self.failures)])
        return "Passed: every number is the figure that it is given as."
