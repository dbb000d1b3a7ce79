"""Whether an input is one that the problem allows."""

from typing import Any, NamedTuple

from judge.constraints.evaluate import first_broken
from judge.constraints.tree import Condition
from judge.problems.model import Problem


class Breach(NamedTuple):
    #: Such as "breaks `1 <= xs[i]`", and " at i = 3".
    words: str
    place: str = ""
    line: int | None = None


def breach_of(
    problem: Problem, conditions: list[Condition], arguments: list[Any], ask_hooks: bool = True
) -> Breach | None:
    if broken := first_broken(conditions, problem.by_name(arguments)):
        condition, indexes = broken
        place = ", ".join(f"{name} = {value}" for name, value in indexes.items())
        return Breach(f"breaks `{condition.text}`", place and f" at {place}", condition.line)
    if ask_hooks and (reason := problem.hooks.objection(arguments)):
        return Breach(f"is refused by {problem.hooks.path.name}: {reason}")
    return None
