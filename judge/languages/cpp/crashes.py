"""Reads the stack of a crashed C++ solution, and picks the advice for its fault."""

import re

from judge.languages.replies import Fault, FaultKind, Frame
from judge.messages import language_cpp as said
from judge.messages.base import Message

#: addr2line gives two lines for each frame: its function, and its place.
_OWN_FRAME = re.compile(r"^(.*)\n(?:.*/)?solution\.cpp:([1-9]\d{0,8})\b", re.MULTILINE)
_PLAIN_NAME = re.compile(r"(?:^|[ :])([^\W\d]\w*)(?:\[abi:\w+\])?(?:[(<]|$)")


def own_frames(listing: bytes) -> tuple[Frame, ...]:
    """Returns the solution's frames, outermost first, from what addr2line wrote."""
    found = _OWN_FRAME.findall(listing[:1_000_000].decode(errors="replace"))
    return tuple(Frame(int(line), _plain_name(name)) for name, line in reversed(found))


def _plain_name(function: str) -> str:
    """Returns a function's name without its types, or "" for a lambda or an operator."""
    found = _PLAIN_NAME.search(function)
    return found[1] if found and "operator" not in function else ""


def hint(fault: Fault) -> Message | None:
    if isinstance(fault.reason, said.MissingReturn):
        return said.ReturnOnEveryPath()
    if isinstance(fault.reason, said.StackOverflow):
        return said.ShrinkTheStack()
    if fault.kind is FaultKind.NO_SOLUTION:
        return said.WriteOneFreeFunction()
    if fault.name == "SIGFPE":
        return said.CheckDivisors()
    if fault.name == "std::out_of_range" and fault.text.startswith("sto"):
        return said.NumberTooLargeToRead(fault.text.partition(":")[0])
    if fault.name == "std::out_of_range" and "map" in fault.text.lower():
        return said.KeyIsMissing()
    if fault.name in ("SIGSEGV", "SIGBUS", "std::out_of_range"):
        return said.CheckIndexes()
    return None
