"""Why a case failed, in a sentence. Every kind of report uses these words."""

from itertools import takewhile
from typing import Any

from judge.grading.compare import Difference, Mismatch
from judge.grading.verdicts import Result
from judge.languages.replies import Fault, FaultKind
from judge.report.guards import blocked
from judge.report.hints import hint
from judge.report.text import count
from judge.report.values import inline, type_name
from judge.sandbox.facts import MB, OUTPUT_LIMIT, REPLY_LIMIT

_ROOM = 40
_TYPES_IN_WORDS = {
    "int": "an int",
    "float": "a float",
    "str": "a str",
    "bool": "a bool",
    "None": "None",
}


def message(result: Result) -> str:
    """The whole explanation as plain text: empty for a pass."""
    ending = result.outcome.ending
    text = reason(result)
    if isinstance(ending, Fault) and ending.frames:
        place = f"line {ending.frames[-1].line}"
        text += "" if text.startswith(place) else f" ({place})"
    return f"{text}\nhint: {advice}" if (advice := hint(result)) else text


def reason(result: Result) -> str:
    if isinstance(result.outcome.ending, Fault):
        return _fault(result.outcome.ending, result)
    if result.difference is None:
        return ""
    is_text = result.run.problem.signature.is_stdio
    return (_line_difference if is_text else _difference)(result.difference)


def _line_difference(difference: Difference) -> str:
    mismatch, path, expected, actual = difference
    if mismatch is Mismatch.LENGTH:
        return f"expected {count(len(expected), 'line')}, got {len(actual):,}"
    return (f"line {path[0] + 1}: " if path else "") + _difference(difference._replace(path=()))


def focus(difference: Difference | None) -> tuple[int, ...]:
    """The indexes of the first difference, down to the character or the missing element."""
    if difference is None or difference.mismatch is Mismatch.REFUSED:
        return ()
    _, path, expected, actual = difference
    if isinstance(expected, str) and isinstance(actual, str):
        same = takewhile(bool, map(str.__eq__, expected, actual))
        return (*path, sum(same))
    if difference.mismatch is Mismatch.LENGTH:
        return (*path, min(len(expected), len(actual)))
    return path


def _indexes(path: tuple[int, ...]) -> str:
    return "".join(f"[{index}]" for index in path)


def _typed(value: Any) -> str:
    words = _TYPES_IN_WORDS.get(type_name(value), "a list")
    return words if value is None else f"{words} ({inline(value, _ROOM)})"


def _difference(difference: Difference) -> str:
    mismatch, path, expected, actual = difference
    where = f"first difference at {_indexes(path)}: " if path else ""
    if mismatch is Mismatch.TYPE:
        return f"{where}expected {_typed(expected)}, got {_typed(actual)}"
    if mismatch is Mismatch.REFUSED:
        return str(expected)[:500]
    if mismatch is Mismatch.MISSING:
        return f"in any order, {inline(expected, _ROOM)} is missing"
    if mismatch is Mismatch.LENGTH:
        return f"{where}expected {count(len(expected), 'item')}, got {len(actual):,}"
    inside = focus(difference)[len(path) :]
    if inside:
        where = f"first difference at {_indexes(path) + ', ' if path else ''}index {inside[0]}: "
    return f"{where}expected {inline(expected, _ROOM, inside)}, got {inline(actual, _ROOM, inside)}"


def _fault(fault: Fault, result: Result) -> str:
    if fault.kind is FaultKind.BLOCKED:
        return blocked(fault)
    limits, params = result.case.limits, result.run.problem.signature.params
    said = ": ".join(filter(None, (fault.name, fault.text)))
    at = f" at {_indexes(fault.path)}" if fault.path else ""
    return {
        FaultKind.COMPILE: said,
        FaultKind.EXCEPTION: said,
        FaultKind.JUDGE: said,
        FaultKind.MISFIT: said,
        FaultKind.NO_SOLUTION: "the file has no function named `solution`",
        FaultKind.SIGNATURE: (
            f"solution({fault.text}) cannot take the problem's {count(len(params), 'argument')}"
        ),
        FaultKind.UNSENDABLE: f"returned a value of type {fault.name}{at}, which the site refuses",
        FaultKind.TOO_LARGE: (
            f"returned more than {REPLY_LIMIT // MB} MB, or an integer of over 100,000 digits"
        ),
        FaultKind.TIME: f"ran past the time limit of {limits.seconds:g} s",
        FaultKind.MEMORY: f"needed more than the memory limit of {limits.megabytes:g} MB",
        FaultKind.OUTPUT: f"printed more than the output limit of {OUTPUT_LIMIT // MB} MB",
        FaultKind.SIGNAL: f"killed by {fault.name}",
        FaultKind.EXIT: f"exited with status {fault.name} instead of returning",
        FaultKind.ORPHANED: "killed the process that started it",
    }[fault.kind]
