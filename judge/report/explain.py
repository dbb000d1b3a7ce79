"""Why a case failed, in a sentence. Every kind of report uses these words."""

from judge.grading.verdicts import Result
from judge.kinds.explain import indexes
from judge.kinds.registry import kind_of
from judge.languages.replies import Fault, FaultKind
from judge.report.guards import blocked
from judge.report.hints import hint
from judge.report.text import count
from judge.sandbox.model import MB, OUTPUT_LIMIT, REPLY_LIMIT


def message(result: Result) -> str:
    """The whole explanation as plain text: empty for a pass."""
    ending = result.outcome.ending
    text = reason(result)
    if isinstance(ending, Fault) and ending.frames:
        place = f"line {ending.frames[-1].line}"
        text += "" if text.startswith(place) else f" ({place})"
    return f"{text}\nhint: {advice}" if (advice := hint(result)) else text


def reason(result: Result) -> str:
    if isinstance(result.outcome.ending, Fault):
        return _fault(result.outcome.ending, result)
    if result.difference is None:
        return ""
    return str(kind_of(result.run.problem).explain(result.difference))


def _fault(fault: Fault, result: Result) -> str:
    if fault.kind is FaultKind.BLOCKED:
        return blocked(fault)
    if fault.reason:
        return str(fault.reason)
    limits, params = result.case.limits, result.run.problem.signature.params
    said = ": ".join(filter(None, (fault.name, fault.text)))
    at = f" at {indexes(fault.path)}" if fault.path else ""
    return {
        FaultKind.COMPILE: said,
        FaultKind.EXCEPTION: said,
        FaultKind.JUDGE: said,
        FaultKind.MISFIT: said,
        FaultKind.NO_SOLUTION: "the file has no function named `solution`",
        FaultKind.SIGNATURE: (
            f"solution({fault.text}) cannot take the problem's {count(len(params), 'argument')}"
        ),
        FaultKind.UNSENDABLE: f"returned a value of type {fault.name}{at}, which the site refuses",
        FaultKind.TOO_LARGE: (
            f"returned more than {REPLY_LIMIT // MB} MB, or an integer of over 100,000 digits"
        ),
        FaultKind.TIME: f"ran past the time limit of {limits.seconds:g} s",
        FaultKind.MEMORY: f"needed more than the memory limit of {limits.megabytes:g} MB",
        FaultKind.OUTPUT: f"printed more than the output limit of {OUTPUT_LIMIT // MB} MB",
        FaultKind.SIGNAL: f"killed by {fault.name}",
        FaultKind.EXIT: f"exited with status {fault.name} instead of returning",
        FaultKind.ORPHANED: "killed the process that started it",
    }[fault.kind]
