"""What works on this machine, found by trying it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from judge.grading.runner import Runner
from judge.languages.language import Call, Language, Solution
from judge.languages.registry import Languages
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.errors import MissingToolError
from judge.problems.model import Limits

_BREACHES = {
    "time limit": (FaultKind.TIME, "while True: pass", Limits(seconds=0.1)),
    "memory limit": (
        FaultKind.MEMORY,
        "held = b'x' * 2**27\nwhile True: pass",
        Limits(megabytes=64),
    ),
    "output limit": (FaultKind.OUTPUT, "while True: print('x' * 9999)", Limits()),
}


class Finding(NamedTuple):
    subject: str
    #: "ok", "missing" or "broken".
    state: str
    detail: str


def examine(
    languages: Languages, runner: Runner, progress: Callable[[str], None]
) -> Iterator[Finding]:
    def ending(language: Language, source: str, limits: Limits) -> Returned | Fault:
        (outcome,) = runner.outcomes([Call(Solution(Path(), source, language), [], [21], limits)])
        return outcome.ending

    for language in languages:
        try:
            tools = language.tools()
        except MissingToolError as error:
            yield Finding(language.name, "missing", f"{error.cause}. {error.remedy}")
            continue
        progress(f"trying {language.name}")
        found = ending(language, language.proof, Limits())
        if found == Returned(42):
            yield Finding(language.name, "ok", tools[0])
        else:
            said = found.text or found.kind.value if isinstance(found, Fault) else "a wrong answer"
            yield Finding(language.name, "broken", f"{tools[0]}: {said}")
    for subject, (kind, source, limits) in _BREACHES.items():
        is_held = ending(languages.python, source, limits)[0] is kind
        yield Finding(subject, *(("ok", "enforced") if is_held else ("broken", "not enforced")))
