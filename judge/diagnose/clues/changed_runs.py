"""What the clues that run a changed source have in common."""

from collections.abc import Sequence
from typing import TypeVar

from judge.diagnose.clues.evidence import Evidence
from judge.grading.short_tries import as_short_try
from judge.grading.verdicts import Verdict, call_for
from judge.languages.language import Call, Solution
from judge.languages.repairs.model import Repairs
from judge.problems.model import Case

_LEAST_SECONDS = 0.3
_Item = TypeVar("_Item")


def repairs_of(evidence: Evidence) -> Repairs | None:
    repairs = evidence.attempt.language.repairs(evidence.attempt.source)
    return repairs if repairs and repairs.is_readable else None


def short_call(evidence: Evidence, solution: Solution, case: Case) -> Call:
    """Returns a call that is soon stopped, since a change often makes a loop endless."""
    failure = evidence.failure
    taken = 0 if failure.verdict is Verdict.TLE else failure.outcome.seconds
    return as_short_try(call_for(evidence.problem, solution, case), _LEAST_SECONDS + 3 * taken)


def spread(items: Sequence[_Item], most: int) -> list[_Item]:
    """Returns at most that many items, evenly spaced, from the last to the first."""
    count = min(most, len(items))
    return [items[-1 - at * len(items) // count] for at in range(count)]
