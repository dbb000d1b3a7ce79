"""What a harness says about a job, in the form that every language shares.

{"value": JSON, "marks": TEXT}                     the solution returned this; marks are optional
{"fault": KIND, "name": TEXT, "text": TEXT, ...}   it did not; the keys are `Fault`'s fields

A harness sends no sentences, since those must be translated. Its "reason" is a list: the name of a
message, and then its values. The name is one that `_reason` knows, or one of `own_reasons`.
"""

import json
import re
from enum import Enum
from typing import Any, NamedTuple, Protocol

from judge.messages.base import Message
from judge.messages.integers import parse_integer, parse_json

#: A traced call's reply begins with this word and a line of steps: see `tracing.py`.
RECORDING = b"recording "
_MOST_DIGITS = 100_000
#: Harnesses send no list that is nested deeper.
_MOST_DEPTH = 65

#: Messages whose fields are all texts, by the names that a harness gives them.
Reasons = dict[str, type[Message]]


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
    # Detected by the judge.
    #: A compiler turned out not to be installed. `reason` holds the error.
    MISSING_TOOL = "missing tool"
    TIME = "time"
    OUTPUT = "output"
    SIGNAL = "signal"
    EXIT = "exit"
    ORPHANED = "orphaned"
    BLOCKED = "blocked"
    JUDGE = "judge"
    #: A trusted solution's answer is not the only right one, so its input is of no use.
    UNSETTLED = "unsettled"


#: The faults that a solution would have whatever its input.
FOR_ANY_INPUT = (FaultKind.COMPILE, FaultKind.NO_SOLUTION, FaultKind.SIGNATURE, FaultKind.JUDGE)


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
    #: Says what happened, where `name` and `text` alone would not.
    reason: Message | None = None
    #: The names and values at the crash. No harness sends them: they come from a traced rerun.
    variables: tuple[tuple[str, str], ...] = ()

    @property
    def said(self) -> str:
        """Its name and its text, as in `KeyError: 3`."""
        return ": ".join(filter(None, (self.name, self.text)))

    @property
    def shows_recursion(self) -> bool:
        """Whether a frame occurs more than once in its stack."""
        return len(set(self.frames)) < len(self.frames)


class Buffer(Protocol):
    """The memory behind an array that was returned with no length."""

    def as_long_as(self, expected: Any) -> "Returned | Fault":
        """Reads as many items as the expected value has, or as there are."""

    def whole(self) -> "Returned | Fault":
        """Reads every item. It is a fault if the memory does not show how many were meant."""


class Returned(NamedTuple):
    value: Any
    #: Types that JSON cannot express: one character for each item that is not a list, in order.
    #: `vocabulary.py` reads them. It is empty if no item needs one.
    marks: str = ""
    #: If it has one, the length of `value` is only a guess until it has been read from this.
    buffer: Buffer | None = None


class _TooManyDigitsError(Exception):
    pass


def read_reply(reply: bytes, own_reasons: Reasons | None = None) -> Returned | Fault | None:
    """Parses a reply. Returns None if it is missing, cut short or damaged.

    A solution can write to the reply file, so every field is validated.
    """
    try:
        fields = _parsed(reply)
        if "value" in fields:
            is_valid = reply.count(b"[") <= _MOST_DEPTH or _is_shallow(fields["value"])
            return Returned(fields["value"], _text(fields.get("marks", ""))) if is_valid else None
        return Fault(
            FaultKind(fields["fault"]),
            _text(fields.get("name", "")),
            _text(fields.get("text", "")),
            tuple(Frame(_count(line), _text(name)) for line, name in fields.get("frames", ())),
            _count(fields.get("column", 0)),
            tuple(map(_count, fields.get("path", ()))),
            _reason(own_reasons or {}, *fields["reason"]) if "reason" in fields else None,
        )
    except _TooManyDigitsError:
        return Fault(FaultKind.TOO_LARGE)
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def timeout_frames(dump: bytes) -> tuple[Frame, ...]:
    """Returns the frames that a harness wrote at the time limit, as JSON after "where"."""
    frames = re.findall(rb'\[(\d{1,9}),"([^"]*)"\]', dump)
    return tuple(
        Frame(int(line), name.decode() if re.fullmatch(rb"[\w$<>-]*", name) else "")
        for line, name in frames
    )


def _parsed(reply: bytes) -> dict[str, Any]:
    """Parses JSON that is an object with no other inside it."""
    objects: list[dict[str, Any]] = []
    text = reply.decode(errors="replace")
    if len(reply) > _MOST_DIGITS and re.search(rb"[\[,:\s-]\d{%d}" % _MOST_DIGITS, reply):
        rest = json.loads(text, object_hook=objects.append, parse_int=_bounded_integer)
    else:
        rest = parse_json(text, object_hook=objects.append)
    if rest is not None or len(objects) != 1:
        raise ValueError
    return objects[0]


def _bounded_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > _MOST_DIGITS:  # Converting takes quadratic time.
        raise _TooManyDigitsError
    return parse_integer(digits)


def _is_shallow(value: Any) -> bool:
    rows = [[value]]
    for _ in range(_MOST_DEPTH + 1):
        parents = (row for row in rows if list in map(type, row))
        rows = [item for row in parents for item in row if type(item) is list]
    return not rows


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.encode(errors="replace").decode()  # Half a surrogate pair cannot be printed.


def _count(value: object) -> int:
    if not (isinstance(value, int) and abs(value) < 2**31):
        raise TypeError
    return max(value, 0)


def _reason(own_reasons: Reasons, name: str, *values: object) -> Message:
    """Returns the message that a harness names, with these values in its fields."""
    from judge.messages import languages as say

    match name, values:
        case "parameter count", [takes, given]:
            return say.WrongParameterCount(_count(takes), _count(given))
        case "value misfit", [value, wanted]:
            return say.ValueDoesNotFit(_text(value), _text(wanted))
    plain: Reasons = {
        "list misfit": say.ListDoesNotFit,
        "text misfit": say.TextDoesNotFit,
        "parameter type": say.UnusableParameterType,
        "endless list": say.EndlessList,
        "no main": say.NoMain,
        **own_reasons,
    }
    return plain[name](*map(_text, values))
