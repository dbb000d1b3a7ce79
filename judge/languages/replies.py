"""What a harness says about a job, in the form that every language shares.

{"value": JSON}                                    the solution returned this
{"fault": KIND, "name": TEXT, "text": TEXT, ...}   it did not; the keys are `Fault`'s fields
"""

import json
from enum import Enum
from typing import Any, NamedTuple


class FaultKind(Enum):
    # Sent by a harness.
    COMPILE = "compile"
    EXCEPTION = "exception"
    NO_SOLUTION = "no solution"
    SIGNATURE = "signature"
    MISFIT = "misfit"
    UNSENDABLE = "unsendable"
    TOO_LARGE = "too large"
    MEMORY = "memory"
    #: A package that the site has is not installed. `text` is the command that installs `name`.
    MISSING_PACKAGE = "missing package"
    # Seen from outside.
    TIME = "time"
    OUTPUT = "output"
    SIGNAL = "signal"
    EXIT = "exit"
    ORPHANED = "orphaned"
    BLOCKED = "blocked"
    JUDGE = "judge"


class Frame(NamedTuple):
    line: int
    function: str


class Fault(NamedTuple):
    """Why there is no value."""

    kind: FaultKind
    #: The exception, signal, type or guard concerned.
    name: str = ""
    text: str = ""
    #: The solution's own frames, outermost first.
    frames: tuple[Frame, ...] = ()
    column: int = 0
    #: The indexes that lead to an unsendable element.
    path: tuple[int, ...] = ()


class Returned(NamedTuple):
    value: Any


def read_reply(reply: bytes) -> Returned | Fault | None:
    """None if the reply is missing, cut short or damaged."""
    try:
        fields = json.loads(reply.decode(errors="replace"))
        if "value" in fields:
            return Returned(fields["value"])
        return Fault(
            FaultKind(fields["fault"]),
            str(fields["name"]),
            str(fields["text"]),
            tuple(Frame(int(line), str(name)) for line, name in fields.get("frames", ())),
            int(fields.get("column", 0)),
            tuple(map(int, fields.get("path", ()))),
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
