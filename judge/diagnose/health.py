"""What works on this machine, found by trying it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.languages.language import Call, Language, Solution
from judge.languages.registry import Languages
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.errors import MissingToolError
from judge.problems.model import Limits

#: Each passes its limit by a bounded amount, since the limit may turn out not to hold.
_BREACHES = {
    "time limit": (FaultKind.TIME, "", Limits(seconds=0.1)),
    "memory limit": (FaultKind.MEMORY, "held = b'x' * 2**27", Limits(megabytes=64)),
    "output limit": (FaultKind.OUTPUT, "for _ in range(2000): print('x' * 9999)", Limits()),
}
_NOT_STOPPED = "not stopped"
_WAIT_TO_BE_STOPPED = f"\nimport time\ntime.sleep(5)\nprint({_NOT_STOPPED!r})"


class Finding(NamedTuple):
    subject: str
    #: "ok", "missing" or "broken".
    state: str
    detail: str


def examine(
    languages: Languages, runner: Runner, progress: Callable[[str], None]
) -> Iterator[Finding]:
    def run(language: Language, source: str, limits: Limits) -> Outcome:
        (outcome,) = runner.outcomes([Call(Solution(Path(), source, language), [], [21], limits)])
        return outcome

    for language in languages:
        try:
            tools = language.tools()
        except MissingToolError as error:
            yield Finding(language.name, "missing", f"{error.cause}. {error.remedy}")
            continue
        progress(f"trying {language.name}")
        found = run(language, language.proof, Limits()).ending
        if found == Returned(42):
            yield Finding(language.name, "ok", tools[0])
        else:
            said = found.text or found.kind.value if isinstance(found, Fault) else "a wrong answer"
            yield Finding(language.name, "broken", f"{tools[0]}: {said}")
    for subject, (kind, source, limits) in _BREACHES.items():
        outcome = run(languages.python, source + _WAIT_TO_BE_STOPPED, limits)
        is_held = outcome.ending[0] is kind and _NOT_STOPPED not in outcome.output
        yield Finding(subject, *(("ok", "enforced") if is_held else ("broken", "not enforced")))
