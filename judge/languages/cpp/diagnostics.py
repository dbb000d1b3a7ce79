"""Reads the errors of g++, clang++ and their linkers."""

import re

from judge.languages.diagnostics import compile_fault
from judge.languages.replies import Fault, FaultKind

_OWN_ERROR = re.compile(
    r"^(?:\./)?solution\.cpp:(?P<line>\d{1,9}):(?:(?P<column>\d{1,9}):)? "
    r"(?:fatal )?error: (?P<text>.*)",
    re.MULTILINE,
)


def read_complaints(complaints: list[str]) -> Fault | None:
    said = complaints[0]
    first_error = "".join(said.split("error:")[1:2])
    if "judge_harness_needs" in first_error and not _OWN_ERROR.search(said):
        return Fault(FaultKind.NO_SOLUTION)
    return compile_fault(said, _OWN_ERROR)
