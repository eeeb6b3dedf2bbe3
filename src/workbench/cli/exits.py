"""The exit codes, which scripts rely on. docs/command-line.md lists them."""

from enum import IntEnum

from workbench.errors import AccessDenied, Unavailable, WorkbenchError


class Exit(IntEnum):
    OK = 0
    ERROR = 1
    USAGE = 2
    CLARIFY = 3
    CANNOT = 4
    REFUSED = 5
    NEEDS_APPROVAL = 6
    UNAVAILABLE = 7
    # What a shell reports for SIGINT and SIGPIPE.
    INTERRUPTED = 130
    BROKEN_PIPE = 141


OF_STATUS = {
    "answered": Exit.OK,
    "partial": Exit.OK,
    "clarify": Exit.CLARIFY,
    "cannot": Exit.CANNOT,
    "refused": Exit.REFUSED,
}
HOW_TO_APPROVE = "To approve it, run the command again with --approve."


def of_error(error: WorkbenchError) -> tuple[Exit, str]:
    """The exit code for a failure, and what to say of it."""
    if isinstance(error, AccessDenied):
        from workbench.query.approval import ApprovalNeeded

        if isinstance(error, ApprovalNeeded):
            return Exit.NEEDS_APPROVAL, f"{error.reason} {HOW_TO_APPROVE}"
        return Exit.REFUSED, str(error)
    return Exit.UNAVAILABLE if isinstance(error, Unavailable) else Exit.ERROR, str(error)
