"""Reads what Go's compiler and runtime print when they fail, and picks the advice for a fault."""

import re

from judge.languages.diagnostics import compile_fault
from judge.languages.go.source import OWN_MAIN
from judge.languages.replies import Fault, FaultKind, Frame
from judge.messages import language_go as say
from judge.messages.base import Message
from judge.messages.languages import NoMain

_OWN_ERROR = re.compile(
    r"^(?:.*[/\\])??solution\.go:(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?(?:\[.*?\])?: "
    r"(?P<text>.*)(?P<more>(?:\n\t+(?:have|want) .*)*)",
    re.MULTILINE,
)
#: A stack has two lines for each frame: the function, and then the file and line.
_OWN_FRAME = re.compile(r"^(?!created by )(.*)\n\t(?:.*/)?solution\.go:(\d{1,9})\b", re.MULTILINE)
#: A report may begin in the middle of a line that the solution printed.
_REPORT = re.compile(
    r"(?:runtime: (?:goroutine stack|out of memory|VirtualAlloc).*\n(?:runtime: .*\n)*)?"
    r"(?<!\t)(?P<name>panic|fatal error): (?P<text>.*)\n"
)
_STACKS = re.compile(r"^(?:goroutine \d+ .*\]|runtime stack):$", re.MULTILINE)
_CRASH_STATUS = "2"
_HINTS: dict[str, type[Message]] = {
    "and not used": say.UseItOrRemoveIt,
    "but not used": say.UseItOrRemoveIt,
    "mismatched types": say.ConvertOneSide,
    "stack overflow": say.CheckTheBaseCase,
    "nil map": say.MakeTheMap,
    "with length 0": say.SliceIsEmpty,
    "deadlock": say.ChannelBlocks,
}


def read_build_errors(errors: list[str]) -> Fault | None:
    output = errors[0].replace(OWN_MAIN, "main")
    if _OWN_ERROR.search(output):
        return compile_fault(output, _OWN_ERROR)
    if entry := re.search(r"entry\.go:\d+:\d+: (.*)", output):
        if "solution" in entry[1]:
            return Fault(FaultKind.NO_SOLUTION)
        return Fault(FaultKind.COMPILE, reason=NoMain())
    return None


def own_frames(stacks: str) -> tuple[Frame, ...]:
    """Returns the solution's frames, outermost first, of the first goroutine that has any."""
    found = next(filter(None, map(_OWN_FRAME.findall, stacks.split("\n\n"))), [])
    return tuple(Frame(int(line), _plain_name(name)) for name, line in reversed(found))


def _plain_name(function: str) -> str:
    """Returns a function's or a method's name, or "" for a function literal."""
    name = function.rpartition("(")[0].replace("[...]", "").rpartition(".")[2]
    return "" if re.fullmatch(r"(func)?\d+", name) else name.replace(OWN_MAIN, "main")


def read_crash(exited: Fault, output: str) -> tuple[Fault, str]:
    stacks = _STACKS.search(output) if exited.name == _CRASH_STATUS else None
    reports = list(_REPORT.finditer(output, 0, stacks.start())) if stacks else []
    if not reports:
        return exited, output
    name, text = reports[-1]["name"], reports[-1]["text"].removeprefix("runtime error: ")
    is_memory = name != "panic" and re.search("out of memory|cannot allocate", text)
    kind = FaultKind.MEMORY if is_memory else FaultKind.EXCEPTION
    start = reports[-1].start()
    return Fault(kind, name, text[:999], own_frames(output[start:])), output[:start]


def hint(fault: Fault) -> Message | None:
    if fault.kind is FaultKind.NO_SOLUTION:
        return say.WriteAPlainFunction()
    first = fault.text.partition("\n")[0]
    if re.search(r"\bappend\(.* is not used", first):
        return say.AssignWhatAppendReturns()
    return next((advice() for words, advice in _HINTS.items() if words in first), None)
