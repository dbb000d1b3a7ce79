"""Turns the sandbox's measurements into an outcome: the returned value, or the fault."""

import os
import re
import signal
from typing import NamedTuple

from judge.languages.language import SandboxedLanguage
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.base import Message
from judge.messages.grading import RuntimeDidNotStart, RuntimeDidNotStartSilently
from judge.sandbox.model import MB, Breach, Guard, Measurements

#: Seconds between checks of whether the work has been cancelled, while an outcome is awaited.
CANCEL_POLL = 0.05
#: The first that applies is the cause. A flood of output, or of memory, also eats time.
_BREACHES = {
    Breach.OUTPUT: FaultKind.OUTPUT,
    Breach.MEMORY: FaultKind.MEMORY,
    Breach.TIME: FaultKind.TIME,
}
#: The kernel reports these refusals only to the solution, so we detect them by its final error.
_REFUSALS = {
    Guard.FILES: ("permission denied", "accessdenied", "cross-device link"),
    Guard.NETWORK: ("not on the network", "enonet"),
    Guard.DISK: ("file too large", "sigxfsz"),
}


class Outcome(NamedTuple):
    """What one run of a solution did."""

    ending: Returned | Fault
    seconds: float = 0.0
    peak: int = 0
    output: str = ""
    #: If so, it had less than its whole time limit.
    was_short_try: bool = False
    #: Its time on a processor, if its harness gave that.
    cpu_seconds: float | None = None
    #: Of a sampled call: the line that was running at each moment.
    samples: tuple[int, ...] = ()
    #: Of a traced call: its steps, as its harness sent them.
    recording: bytes = b""

    @property
    def time_ms(self) -> float:
        return round(self.seconds * 1000, 3)

    @property
    def memory_mb(self) -> float:
        return round(self.peak / MB, 1)


#: Of a call that nobody waits for any more.
UNWANTED = Outcome(Fault(FaultKind.JUDGE))


def judge_fault(reason: Message, said: str = "") -> Outcome:
    return Outcome(Fault(FaultKind.JUDGE, text=said, reason=reason))


def outcome_of(measured: Measurements, language: SandboxedLanguage) -> Outcome:
    if not (measured.started or measured.blocked or Breach.MEMORY in measured.breaches):
        said = measured.output.strip().rpartition("\n")[2]
        tool = language.tools()[-1]
        reason = RuntimeDidNotStart(tool, said) if said else RuntimeDidNotStartSilently(tool)
        fault = Fault(FaultKind.JUDGE, text=said, reason=reason)
        return Outcome(_naming_a_hidden_file(fault, measured.output, measured.guards))
    ending = _ending(measured, language)
    if isinstance(ending, Fault) and ending.kind in (FaultKind.EXIT, FaultKind.SIGNAL):
        ending, output = language.read_crash(ending, measured.output)
        measured = measured._replace(output=output)
    if isinstance(ending, Fault) and ending.kind is FaultKind.JUDGE:
        ending = _naming_a_hidden_file(ending, ending.text, measured.guards)
    elif isinstance(ending, Fault):
        ending = _naming_the_guard(ending, measured.guards)
    return Outcome(
        ending, measured.seconds, measured.peak, measured.output, cpu_seconds=measured.cpu_seconds
    )


def _naming_a_hidden_file(fault: Fault, said: str, guards: frozenset[Guard]) -> Fault:
    """Blames the sandbox's file guard if a tool was denied a file that the judge itself can use."""
    from judge.workspace.places import cache_folder

    for line in said.splitlines() if Guard.FILES in guards else ():
        if "permission denied" in line.lower() and str(cache_folder()) not in line:
            paths = re.findall(r"(?<![\w.])/[^:'\"‘’()]*[^\s:'\"‘’()]", line)
            if paths and _is_ours_to_use(paths[-1]):  # An earlier one names the tool.
                return fault._replace(name=Guard.FILES.value)
    return fault


def _is_ours_to_use(path: str) -> bool:
    is_program = "/bin/" in path or "/libexec/" in path
    return os.access(path, os.X_OK if is_program else os.R_OK)


def _naming_the_guard(fault: Fault, guards: frozenset[Guard]) -> Fault:
    if fault.kind not in (FaultKind.EXCEPTION, FaultKind.SIGNAL, FaultKind.COMPILE):
        return fault
    for guard, signs in _REFUSALS.items():
        if guard in guards and any(sign in fault.said.lower() for sign in signs):
            return Fault(FaultKind.BLOCKED, guard.value, fault.said, fault.frames)
    return fault


def _ending(measured: Measurements, language: SandboxedLanguage) -> Returned | Fault:
    frames = () if measured.stopped else language.read_stack(measured.reply)
    for breach, kind in _BREACHES.items():
        if breach in measured.breaches:
            return Fault(kind, frames=frames)
    if measured.blocked:
        return Fault(FaultKind.BLOCKED, measured.blocked.value, frames=frames)
    if measured.exit.orphaned:
        return Fault(FaultKind.ORPHANED)
    if measured.stopped and (reply := language.read_reply(measured.reply)):
        return reply
    status = measured.exit.status
    if status >= 0:
        return Fault(FaultKind.EXIT, str(status), frames=frames)
    name = next((each.name for each in signal.Signals if each == -status), f"signal {-status}")
    return Fault(FaultKind.SIGNAL, name, frames=frames)
