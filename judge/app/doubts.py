"""How sure it is that the problem allows a counter-example."""

from typing import NamedTuple

from judge.generating.space import InputSpace
from judge.grading.verdicts import Result

_MOST_RULES = 3


class Doubts(NamedTuple):
    """What a user needs in order to decide whether a possible counter-example is legal."""

    #: The page's lines that it could not be checked against.
    unchecked: list[str]
    #: Rules that every example keeps and it does not. One of them may be what is missing.
    rules: list[str]


def doubts_about(found: Result | None, space: InputSpace | None) -> Doubts | None:
    """Returns None for a counter-example that is certain."""
    if not (found and found.depends_on_input and space and space.may_be_illegal):
        return None
    problem, arguments = space.problem, found.case.arguments
    if any(case.arguments == arguments and not case.forced for case in problem.cases):
        return None
    return Doubts(problem.not_understood, space.suspects(arguments)[:_MOST_RULES])
