"""Writes the program that is compiled: the solution, between the harness's first and last steps.

It is one file, so a top-level variable is set in order before the call, and `private` is no bar.
"""

import re
import sys

from judge.languages.language import Mode
from judge.languages.swift.signature import Declaration, Parameter, code_of, declarations

MODULE = "JudgeHarness"
#: The first line of a program that tries many edits. It is built quickly, not optimised.
SCREENING = f"{MODULE}.reportsStack = false\n"
#: With these, one fork could leave something for the next, or use up the sandbox's allowance.
_REACHES_OUTSIDE = re.compile(
    r"Thread|Dispatch|Operation|Process|Task|File|URL|pthread|spawn|\b(?:f|fre|p)?open\b|alarm"
)


def can_fork(source: str) -> bool:
    """Tells whether each input of a batch can be answered by a fork: see `harness/Batch.swift`."""
    return sys.platform == "linux" and not _REACHES_OUTSIDE.search(code_of(source))


def program(source: str, mode: Mode) -> str:
    is_program = mode is Mode.STDIO
    lines = [
        f"import {MODULE}",
        f"{MODULE}.judgeStart(isProgram: {str(is_program).lower()})",
        '#sourceLocation(file: "solution.swift", line: 1)',
        re.sub(r"\A#!", "//", source),  # Only a file's first line may name its interpreter.
    ]
    if not is_program:
        lines += ["#sourceLocation()", *_dispatch(list(declarations(source)))]
    return "\n".join(lines) + "\n"


def arguments_of(parameters: list[Parameter], values: list[str]) -> str:
    """Returns what goes between the brackets of a call that passes those values."""
    return ", ".join(
        f"{each.label}: " * (each.label != "_") + "&" * each.is_inout + value
        for each, value in zip(parameters, values, strict=True)
    )


def _dispatch(found: list[Declaration]) -> list[str]:
    """Returns code that calls the first `solution` that takes as many arguments as are given."""
    if not found:
        return [f"{MODULE}.failForLackOfSolution()"]
    by_count: dict[int, list[Parameter]] = {}
    for parameters, _ in found:
        by_count.setdefault(len(parameters), parameters)
        while parameters and parameters[-1].has_default:
            parameters = parameters[:-1]
            by_count.setdefault(len(parameters), parameters)
    takes = len(found[0].parameters)
    return [
        f"switch {MODULE}.takeArgumentCount() {{",
        *(f"case {count}: {_call(parameters)}" for count, parameters in by_count.items()),
        f"case let judgeGiven: {MODULE}.failParameterCount(takes: {takes}, given: judgeGiven)",
        "}",
    ]


def _call(parameters: list[Parameter]) -> str:
    names = [f"judgeArgument{at}" for at in range(len(parameters))]
    taken = (
        f"var {name} = {MODULE}.judgeTake(({each.type}).self); "
        for name, each in zip(names, parameters, strict=True)
    )
    call = f"solution({arguments_of(parameters, names)})"
    return f"{''.join(taken)}let judgeAnswer = try {call}; {MODULE}.judgeGive(judgeAnswer)"
