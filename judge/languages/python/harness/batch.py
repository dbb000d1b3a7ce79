"""Calls a solution on many inputs in this one interpreter, each time in a new module."""

from __future__ import annotations

import _thread
import marshal
import sys
from time import perf_counter_ns, sleep

from .answers import Encoder
from .parameters import in_their_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__builtins__ = dict(vars(sys.modules["builtins"]))  # type: ignore[assignment]

END_OF_PRINTS = "\x1e\x1d"
#: `batching.py` lets a solution import no others.
MODULES = "array bisect builtins collections copy functools heapq itertools math operator re string"
#: Half of the site's, so that a call which only just fits is tried alone.
RECURSION_LIMIT = 500


def shared_spaces() -> list[Any]:
    """Returns the attributes of all that a solution can reach and change."""
    modules = [__import__(name) for name in MODULES.split()]
    kinds = type, type(shared_spaces)
    members = (each for module in modules for each in vars(module).values())
    return [vars(each) for each in (*modules, *(m for m in members if isinstance(m, kinds)))]


def answer_all(
    code: bytes, names: list[str], rows: list[list[Any]], seconds: float, end: Callable[[str], None]
) -> None:
    """Hands the reply to `end`, which ends the process, within that time."""
    answers: list[str] = []
    ending = _thread.allocate_lock()

    def end_after(delay: float) -> None:
        sleep(delay)
        ending.acquire()
        end('{"value":[' + ",".join(answers) + "]}")

    spaces = shared_spaces()
    before, encoder = [each.copy() for each in spaces], Encoder()
    _thread.start_new_thread(end_after, (seconds,))
    for row in rows:
        module = sys.modules["solution"] = type(sys)("solution")
        space = vars(module)
        space.update(__file__="solution.py", __builtins__=sys.modules["builtins"])
        sys.setrecursionlimit(RECURSION_LIMIT)
        began = perf_counter_ns()
        try:
            exec(marshal.loads(code), space)
            value = space["solution"](*in_their_order(space["solution"], names, row))
            elapsed = perf_counter_ns() - began
            answer = f"[{encoder.encode(value)},{elapsed}]"
        except BaseException:
            answer = "null"
        print(end=END_OF_PRINTS, flush=True)
        answers.append(answer)
        if spaces != before:
            break
    end_after(0)
