"""Reads the answer of a C function, whose arrays come with no length.

A number or a text is plain JSON. Anything else is a list:

    ["array", ITEMS, COUNT, END]   COUNT items could be read. The last in ITEMS stands for the rest
    ["unset", VALUE]               an item that still holds what the harness filled it with
    [FAULT] or [FAULT, COUNT]      a pointer or a text that cannot be read: see `_FAULTS`

An array of pointers stops at its first fault, which COUNT leaves out. The solution is to blame for
that only if the answer reaches so far. Rows may go on past NULL, which can be an empty row.
END says what is known of the array's end:

    exact      it fills a block of the solution's, and nothing shows that to have room to spare
    spare      its block may have room to spare
    overrun    the solution wrote past its block
    unknown    it is in no block, as when it is a global array
    unread     it goes on, but the rest was not sent
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages import language_c as say
from judge.messages.base import Message

_FAULTS: dict[str, Callable[..., Message]] = {
    "null": say.IsNull,
    "freed": say.WasFreed,
    "local": say.IsLocal,
    "wild": say.PointsNowhere,
    "unterminated": say.TextIsUnterminated,
    "overfull": say.NoRoomForTerminator,
}
_MOST_ITEMS = 1 << 23
_Path = tuple[int, ...]


class _UnreadableError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Buffer(NamedTuple):
    """The memory behind a returned pointer, as the harness described it."""

    sent: list[Any]

    def as_long_as(self, expected: Any) -> Returned | Fault:
        return self._read(lambda: _fitted(self.sent, expected, ()))

    def whole(self) -> Returned | Fault:
        return self._read(lambda: _whole(self.sent, ()))

    def _read(self, read: Callable[[], Any]) -> Returned | Fault:
        try:
            return Returned(read(), buffer=self)
        except _UnreadableError as error:
            return error.fault


def read_answer(sent: list[Any]) -> Returned | Fault | None:
    """Returns the answer at its likeliest length, or None if the solution has damaged the reply."""
    if not _is_valid(sent):
        return None
    if sent[0] not in ("array", "null"):
        return _fault(sent, ())
    return Returned(_written(sent), buffer=Buffer(sent))


def _is_valid(sent: Any) -> bool:
    match sent:
        case ["array", list(items), int(count), str()]:
            inner = (each for each in items if type(each) is list)
            is_counted = 0 <= count <= _MOST_ITEMS and (bool(items) or not count)
            return is_counted and all(map(_is_valid, inner))
        case ["unset", int() | float() | None] | ["unterminated" | "overfull", int()]:
            return True
        case ["null" | "freed" | "local" | "wild"]:
            return True
    return False


def _fitted(sent: Any, expected: Any, path: _Path) -> Any:
    """Returns as many items as the expected value has, or fewer if the solution wrote fewer."""
    if type(sent) is not list:
        return sent
    if sent[0] == "unset" and sent[1] == expected:  # An answer may hold that very number.
        return expected
    if sent[0] == "null" and expected == []:
        return []
    if sent[0] != "array":
        raise _UnreadableError(_fault(sent, path))
    if not isinstance(expected, list):
        return _written(sent)
    _, items, count, end = sent
    found = _padded(items, count, len(expected))
    for at, item in enumerate(found) if list in map(type, found) else ():
        if at >= len(items) - 1 and _is_unset(item) and item[1] != expected[at]:
            return found[:at]
        found[at] = _fitted(item, expected[at], (*path, at))
    if len(found) < len(expected) and end == "unread":
        raise _UnreadableError(Fault(FaultKind.TOO_LARGE))
    if len(found) < len(expected) and end == "overrun":
        reason = say.BlockIsTooShort(_name(path), count, len(expected))
        raise _UnreadableError(Fault(FaultKind.EXCEPTION, end, reason=reason))
    return found


def _whole(sent: Any, path: _Path) -> Any:
    """Returns all the items, where there is no doubt of how many the solution meant."""
    if type(sent) is not list:
        return sent
    if sent[0] != "array":
        raise _UnreadableError(_fault(sent, path))
    _, items, count, end = sent
    if end != "exact" or any(map(_is_unset, items[-1:])):
        reason = say.LengthIsUnknown(_name(path))
        raise _UnreadableError(Fault(FaultKind.EXCEPTION, "length", reason=reason))
    return [_whole(item, (*path, at)) for at, item in enumerate(_padded(items, count, count))]


def _written(sent: Any) -> Any:
    """Returns the items up to the first that was never set or cannot be read."""
    if type(sent) is not list:
        return sent
    if sent[0] != "array":
        return []
    _, items, count, end = sent
    items = _padded(items, count, count) if end == "exact" else items
    if list not in map(type, items):
        return items
    ends = (at for at, each in enumerate(items) if type(each) is list and each[0] != "array")
    return list(map(_written, items[: next(ends, None)]))


def _padded(items: list[Any], count: int, most: int) -> list[Any]:
    return items[:most] + items[-1:] * (min(count, most) - len(items))


def _is_unset(item: Any) -> bool:
    return type(item) is list and item[0] == "unset"


def _fault(sent: list[Any], path: _Path) -> Fault:
    kind, *counts = sent
    reason = say.NeverSet(_name(path)) if kind == "unset" else _FAULTS[kind](_name(path), *counts)
    return Fault(FaultKind.EXCEPTION, kind, reason=reason)


def _name(path: _Path) -> str:
    return "solution(...)" + "".join(f"[{index}]" for index in path)
