"""Run at the end of a solution's file: makes `solution` return where its time goes.

Lines are traced, not sampled. A signal is handled only at certain instructions, and would blame a
slow `x in list` on a later line. The tracer's own time is left out as far as it can be seen.
"""

from __future__ import annotations

import functools
import sys
from time import perf_counter_ns
from typing import Any

#: Nanoseconds after which the rest of the call runs untraced.
BUDGET = 3_000_000_000


def timed(function: Any) -> Any:
    @functools.wraps(function)
    def solution(*arguments: Any) -> list[list[int]]:
        lines: dict[int, list[int]] = {}
        current = [0, 0]
        left = perf_counter_ns()
        deadline = left + BUDGET

        def trace(frame: Any, event: str, _: Any) -> Any:
            nonlocal current, left
            now = perf_counter_ns()
            if frame.f_code.co_filename != "<solution>":
                return None  # A library's time belongs to the line that called it.
            current[1] += now - left
            running = frame.f_back if event in ("call", "return") else frame
            is_ours = running.f_code.co_filename == "<solution>"
            current = lines.setdefault(running.f_lineno, [0, 0]) if is_ours else current
            current[0] += event == "line"
            if now > deadline:
                sys.settrace(None)
            left = perf_counter_ns()
            return trace

        sys.settrace(trace)
        try:
            function(*arguments)
        finally:
            sys.settrace(None)
        return [[line, *figures] for line, figures in lines.items() if line]

    return solution


if "space" in globals():
    space = globals()["space"]
    space["solution"] = timed(space["solution"])
