"""Enters approved inline queries in the history, as approved questions are."""

from workbench.agents.answer import Answer, Cost, billed
from workbench.agents.history import History
from workbench.language.writing import write
from workbench.query import Engine
from workbench.query.approval import Approval


def record_approved(engine: Engine, approval: Approval, session: str) -> None:
    for result in approval.results:
        arguments = ", ".join(f"{name}={given!r}" for name, given in result.query.arguments.items())
        cost = Cost(bytes=billed(result), seconds=sum(ran.seconds for ran in result.evidence))
        answer = Answer(f"query({arguments})", "answered", write(result), result, cost=cost, session=session)
        answer.asked_by, answer.approved_by = result.asker.user, approval.by
        # The block may hold another identity's query, which belongs in that one's history.
        History(engine if result.asker == engine.asker else Engine(engine.project, result.asker)).record(answer)
