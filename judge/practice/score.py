"""A submission's points."""

from dataclasses import dataclass

from judge.kinds.registry import kind_of
from judge.problems.model import Group, Hidden, Problem


@dataclass(frozen=True, kw_only=True)
class Score:
    accuracy: float
    efficiency: float
    total: float


def score_of(problem: Problem, passes: list[tuple[Group, bool]]) -> Score:
    """Returns each group's share of its points, rounded down so that only all tests make 100."""
    if not (kind_of(problem).has_partial_scores or all(passed for _, passed in passes)):
        return Score(accuracy=0.0, efficiency=0.0, total=0.0)
    timed, untimed = (
        [passed for group, passed in passes if group is wanted]
        for wanted in (Group.EFFICIENCY, Group.ACCURACY)
    )
    points = (problem.hidden or Hidden([])).efficiency_points if untimed else 100
    points = points if timed else 0
    accuracy, efficiency = (
        10 * share * sum(group) // max(len(group), 1)
        for share, group in ((100 - points, untimed), (points, timed))
    )
    total = accuracy + efficiency
    return Score(accuracy=accuracy / 10, efficiency=efficiency / 10, total=total / 10)
