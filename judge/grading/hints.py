"""Advice for a failure that looks like a common mistake."""

from judge.grading.guards import RULES
from judge.grading.verdicts import Result, call_for
from judge.kinds.compare import Mismatch
from judge.kinds.registry import kind_of
from judge.languages.replies import Fault, FaultKind
from judge.messages.base import Message
from judge.messages.guards import LiftOnlyIfTrusted, ToolMayNeedMoreFiles
from judge.messages.kinds import LooksLikeOverflow, OnlySpacesDiffer, WrongOrder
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
    if result.difference is None:
        return None
    if result.difference.mismatch is Mismatch.ORDER:
        return WrongOrder()
    if result.difference.mismatch is Mismatch.VALUE:
        expected, actual = result.difference.expected, result.difference.actual
        if solution.language.has_small_ints and _has_wrapped(expected, actual):
            return LooksLikeOverflow()
        if type(actual) is str and expected.replace(" ", "") == actual.replace(" ", ""):
            return OnlySpacesDiffer()
    return kind_of(problem).hint(ending.value, result.outcome.output)


def _has_wrapped(expected: object, actual: object) -> bool:
    # Not 2^32, so that it still holds of a wrapped product that was then halved.
    return type(expected) is int and type(actual) is int and (expected - actual) % 2**31 == 0


def _about_the_sandbox(fault: Fault) -> Message | None:
    if fault.kind is FaultKind.BLOCKED:
        return LiftOnlyIfTrusted(RULES[Guard(fault.name)])
    if fault.kind is FaultKind.JUDGE and fault.name == Guard.FILES.value:
        return ToolMayNeedMoreFiles()
    return None
