"""What works on this machine, found by trying it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.languages.language import Call, Language, Mode, SandboxedLanguage, Solution
from judge.languages.registry import Languages
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.base import Message, Verbatim
from judge.messages.diagnosing import (
    Enforced,
    GaveAWrongAnswer,
    MemoryLimit,
    NotEnforced,
    OutputLimit,
    TimeLimit,
    ToolMisbehaves,
    TryingLanguage,
)
from judge.messages.errors import CauseAndRemedy, MissingToolError
from judge.problems.model import Limits
from judge.problems.schema import Selected

#: Each exceeds its limit by a bounded amount, in case the limit is not enforced.
_BREACHES = {
    TimeLimit(): (FaultKind.TIME, "", Limits(seconds=0.1)),
    MemoryLimit(): (FaultKind.MEMORY, "held = b'x' * 2**27", Limits(megabytes=64)),
    OutputLimit(): (FaultKind.OUTPUT, "for _ in range(2000): print('x' * 9999)", Limits()),
}
_NOT_STOPPED = "not stopped"
_WAIT_TO_BE_STOPPED = f"\nimport time\ntime.sleep(5)\nprint({_NOT_STOPPED!r})"


@dataclass(frozen=True)
class Checkup:
    subject: Message
    state: Literal["ok", "missing", "broken"]
    detail: Message


def _run(runner: Runner, language: Language, source: str, limits: Limits) -> Outcome:
    mode = Mode.CALL if isinstance(language, SandboxedLanguage) else Mode.QUERY
    (outcome,) = runner.outcomes([Call(Solution(Path(), source, language), [], [21], limits, mode)])
    return outcome


def try_language(language: Language, runner: Runner) -> Checkup:
    """Runs a tiny program in the language."""
    name = Verbatim(language.name)
    try:
        tool = language.tools()[0]
    except MissingToolError as error:
        return Checkup(name, "missing", CauseAndRemedy(error))
    ending = _run(runner, language, language.sample_solution, Limits()).ending
    if ending in (Returned(42), Returned(Selected(["2 * 21"], [[42]]))):
        return Checkup(name, "ok", Verbatim(tool))
    if not isinstance(ending, Fault):
        return Checkup(name, "broken", ToolMisbehaves(tool, GaveAWrongAnswer()))
    reason = ending.reason or Verbatim(ending.text or ending.kind.value)
    if ending.kind is FaultKind.MISSING_TOOL:
        return Checkup(name, "missing", reason)
    return Checkup(name, "broken", ToolMisbehaves(tool, reason))


def examine(languages: Languages, runner: Runner) -> Iterator[Checkup | TryingLanguage]:
    """Runs a tiny program in each language, and one that exceeds each limit."""
    for language in languages:
        yield TryingLanguage(language.name)
        yield try_language(language, runner)
    for limit, (kind, source, limits) in _BREACHES.items():
        outcome = _run(runner, languages.python, source + _WAIT_TO_BE_STOPPED, limits)
        if outcome.ending[0] is kind and _NOT_STOPPED not in outcome.output:
            yield Checkup(limit, "ok", Enforced())
        else:
            yield Checkup(limit, "broken", NotEnforced())
