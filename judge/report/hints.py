"""One line of advice for each of the common mistakes."""

import re

from judge.grading.verdicts import Result
from judge.kinds.compare import Mismatch
from judge.kinds.registry import kind_of
from judge.languages.language import Mode, Solution
from judge.languages.replies import Fault, FaultKind
from judge.report import guards
from judge.sandbox.launcher import IS_LINUX

_NO_INPUT = "There is no standard input: use the parameters of solution(), not input()."
_NO_EXIT = "Return the answer from solution(); do not exit."
_MAY_BE_CONFINEMENT = re.compile("did not start|[Pp]ermission denied")
_CONVERSIONS = {
    "set": "Return a list: sorted(answer) or list(answer).",
    "frozenset": "Return a list: sorted(answer) or list(answer).",
    "dict": "Return a list, such as list(answer.values()).",
    "Decimal": "Return int(answer) or float(answer).",
    "Fraction": "Return int(answer) or float(answer).",
    "bytes": "Return a str: answer.decode().",
    "coroutine": "Write `def`, not `async def`.",
    "endless list": "A list holds itself. Append a copy: list(row).",
}


def hint(result: Result) -> str | None:
    ending = result.outcome.ending
    if isinstance(ending, Fault):
        return _for_fault(ending, result)
    if result.difference is None:
        return None
    if advice := kind_of(result.run.problem).hint(ending.value, result.outcome.output):
        return str(advice)
    if result.difference.mismatch is Mismatch.ORDER:
        return "These are the right items in the wrong order."
    return None


def source_line(solution: Solution, number: int) -> str:
    lines = re.split(r"\r\n?|\n", solution.source)
    return lines[number - 1] if 0 < number <= len(lines) else ""


def _for_fault(fault: Fault, result: Result) -> str | None:
    if fault.kind is FaultKind.BLOCKED:
        return guards.advice(fault)
    if fault.kind is FaultKind.JUDGE and IS_LINUX and _MAY_BE_CONFINEMENT.search(fault.text):
        return "If this tool needs files outside its installation, try --no-sandbox."
    if fault.kind is FaultKind.MISFIT:
        return "Give the parameter the problem's type: a 64-bit integer, if the number is large."
    if result.run.solution.language.name != "python":
        is_early_exit = (
            fault.kind is FaultKind.EXIT and kind_of(result.run.problem).mode is Mode.CALL
        )
        return _NO_EXIT if is_early_exit else None
    return _for_python_fault(fault, result)


def _for_python_fault(fault: Fault, result: Result) -> str | None:
    signature = f"def solution({', '.join(result.run.problem.signature.params)}):"
    if kind_of(result.run.problem).mode is Mode.STDIO and fault.name == "EOFError":
        return "It read more lines than the input has."
    match fault.kind:
        case FaultKind.EXCEPTION if kind_of(result.run.problem).mode is Mode.STDIO:
            advice = _for_exception(fault, result.run.solution)
            return None if advice in (_NO_INPUT, _NO_EXIT) else advice
        case FaultKind.EXCEPTION:
            return _for_exception(fault, result.run.solution)
        case FaultKind.NO_SOLUTION:
            found = f" This file defines: {fault.text}." if fault.text else ""
            return f"Write `{signature}` at the top level.{found}"
        case FaultKind.SIGNATURE:
            return f"The parameters must match the problem's: `{signature}`"
        case FaultKind.UNSENDABLE if fault.name.startswith("numpy"):
            return "Return plain values: answer.tolist(), or int(answer)."
        case FaultKind.UNSENDABLE:
            general = "Return an int, float, str, bool or list, such as list(answer)."
            return _CONVERSIONS.get(fault.name, general)
        case FaultKind.OUTPUT:
            return "Remove the print() calls, or look for a loop that never ends."
        case FaultKind.EXIT:
            return _NO_EXIT
    return None


def _for_exception(fault: Fault, solution: Solution) -> str | None:
    match fault.name:
        case "RecursionError" if "setrecursionlimit" in solution.source:
            return "It went deeper than the recursion limit that you set. Is a base case missing?"
        case "RecursionError":
            return (
                "The recursion limit is 1,000, as on the site. Check the base case, or add "
                "`import sys; sys.setrecursionlimit(10**6)`."
            )
        case "SystemExit":
            return _NO_EXIT
        case "ModuleNotFoundError":
            return (
                "A solution is one standalone file. For a package such as numpy, install it, or "
                "pass --python with an interpreter that has it."
            )
    line = source_line(solution, fault.frames[-1].line) if fault.frames else ""
    reads_input = fault.name == "EOFError" or re.search(r"\binput\(|\bstdin\b|\bopen\(0", line)
    return _NO_INPUT if reads_input else None
