"""Whether an input is one that the problem allows."""

from typing import Any, NamedTuple

from judge.constraints.evaluate import first_broken
from judge.constraints.tree import Condition
from judge.messages.base import Message
from judge.messages.constraints import BreaksConstraint, BreaksConstraintAt, RefusedByValidate
from judge.problems.model import Problem


class Breach(NamedTuple):
    """Why an input is not allowed."""

    reason: Message
    #: The constraint's line in the problem file.
    line: int | None = None


def breach_of(
    problem: Problem, conditions: list[Condition], arguments: list[Any], ask_hooks: bool = True
) -> Breach | None:
    """Returns the first constraint that the input breaks, or else what `validate` objects to."""
    if broken := first_broken(conditions, problem.by_name(arguments)):
        (_, text, line), indexes = broken
        place = ", ".join(f"{name} = {value}" for name, value in indexes.items())
        return Breach(BreaksConstraintAt(text, place) if place else BreaksConstraint(text), line)
    if schema := problem.signature.schema:
        from judge.constraints.integrity import violation

        if found := violation(schema, arguments):
            return Breach(found)
        arguments = schema.records(arguments)
    if ask_hooks and (reason := problem.hooks.objection(arguments)):
        return Breach(RefusedByValidate(problem.hooks.path.name, reason))
    return None
