"""Advice for a failure that looks like a common mistake."""

from typing import Any

from judge.grading.guards import RULES
from judge.grading.verdicts import Result, call_for
from judge.kinds.compare import Mismatch
from judge.kinds.registry import kind_of
from judge.languages.replies import Fault, FaultKind
from judge.messages.base import Message
from judge.messages.guards import LiftOnlyIfTrusted, ToolMayNeedMoreFiles
from judge.messages.kinds import OnlySpacesDiffer, WrongOrder
from judge.sandbox.model import Guard


def hint(result: Result) -> Message | None:
    problem, solution, _ = result.run
    ending = result.outcome.ending
    if isinstance(ending, Fault):
        from judge.languages.odd_faults import odd_character_hint

        call = call_for(problem, solution, result.case)
        return (
            _about_the_sandbox(ending)
            or odd_character_hint(ending, solution)
            or solution.language.hint(ending, call, problem.signature)
        )
    difference = result.difference
    if difference is None:
        return None
    if difference.mismatch is Mismatch.ORDER:
        return WrongOrder()
    if difference.mismatch is Mismatch.VALUE and isinstance(difference.actual, str):
        if _differs_only_in_spaces(result, ending.value):
            return OnlySpacesDiffer()
    elif difference.mismatch is Mismatch.VALUE:
        from judge.grading.number_hints import number_hint

        return number_hint(difference.expected, difference.actual, solution)
    return kind_of(problem).hint(difference, ending, result.outcome.output, solution)


def _differs_only_in_spaces(result: Result, actual: Any) -> bool:
    problem = result.run.problem
    both = _without_spaces(result.case.expected), _without_spaces(actual)
    return kind_of(problem).difference(problem, *both) is None


def _without_spaces(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_without_spaces, value))
    return value.replace(" ", "") if isinstance(value, str) else value


def _about_the_sandbox(fault: Fault) -> Message | None:
    if fault.kind is FaultKind.BLOCKED:
        return LiftOnlyIfTrusted(RULES[Guard(fault.name)])
    if fault.kind is FaultKind.JUDGE and fault.name == Guard.FILES.value:
        return ToolMayNeedMoreFiles()
    return None
