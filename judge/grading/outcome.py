"""From what the sandbox measured to what the solution did."""

import signal
from typing import NamedTuple

from judge.languages.language import Language
from judge.languages.replies import Fault, FaultKind, Returned, read_reply
from judge.sandbox.facts import Breach, Measurements

#: The first that applies is the cause. A flood of output, or of memory, also eats time.
_BREACHES = {
    Breach.OUTPUT: FaultKind.OUTPUT,
    Breach.MEMORY: FaultKind.MEMORY,
    Breach.TIME: FaultKind.TIME,
}


class Outcome(NamedTuple):
    ending: Returned | Fault
    seconds: float = 0.0
    peak: int = 0
    output: str = ""


def judge_fault(text: str) -> Outcome:
    return Outcome(Fault(FaultKind.JUDGE, text=text))


def outcome_of(measured: Measurements, language: Language) -> Outcome:
    if not measured.started and Breach.MEMORY not in measured.breaches:
        said = measured.output.strip().rpartition("\n")[2]
        return judge_fault(f"{language.tools()[-1]} did not start: {said or 'no message'}")
    return Outcome(_ending(measured, language), measured.seconds, measured.peak, measured.output)


def _ending(measured: Measurements, language: Language) -> Returned | Fault:
    frames = () if measured.stopped else language.read_stack(measured.reply)
    for breach, kind in _BREACHES.items():
        if breach in measured.breaches:
            return Fault(kind, frames=frames)
    if measured.exit.orphaned:
        return Fault(FaultKind.ORPHANED)
    if measured.stopped and (reply := read_reply(measured.reply)):
        return reply
    status = measured.exit.status
    if status >= 0:
        return Fault(FaultKind.EXIT, str(status), frames=frames)
    name = next((each.name for each in signal.Signals if each == -status), f"signal {-status}")
    return Fault(FaultKind.SIGNAL, name, frames=frames)
