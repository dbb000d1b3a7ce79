"""The clue that recognises one of the problem's known mistakes by its wrong answers."""

import time
from collections.abc import Iterator

from judge.diagnose.clues.changed_runs import short_call
from judge.diagnose.clues.clue import Clue, ClueKind
from judge.diagnose.clues.evidence import Evidence
from judge.diagnose.clues.quick_runs import quick_results
from judge.grading.verdicts import Result, Run, decide
from judge.kinds.registry import kind_of
from judge.languages.language import Solution
from judge.languages.replies import Fault, Returned
from judge.messages.clues import AnswersLikeAKnownMistake

#: Two bugs can agree on a few inputs by chance. A match needs this many wrong answers in common.
_LEAST_FAILURES = 4
#: Where there are two possible answers, all wrong ones agree, and only the passes tell bugs apart.
_LEAST_PASSES = 20
_MOST_FAILURES, _MOST_PASSES = 60, 400
_SECONDS_FOR_EACH = 0.6


def mistake_clues(evidence: Evidence) -> Iterator[Clue]:
    failing = evidence.failing[:_MOST_FAILURES]
    if len(failing) < _LEAST_FAILURES:
        return
    ours = failing + evidence.passing[-_MOST_PASSES:]
    for mistake, sentence in _alike_on_the_failure(evidence):
        run = Run(evidence.problem, mistake, [each.case for each in ours])
        theirs = quick_results(run, evidence.runner, time.monotonic() + _SECONDS_FOR_EACH)
        wrong = sum(at < len(failing) for at in theirs)
        has_passes = len(theirs) - wrong >= min(_LEAST_PASSES, len(evidence.passing))
        if (
            wrong >= _LEAST_FAILURES
            and has_passes
            and all(_is_alike(ours[at], theirs[at]) for at in theirs)
        ):
            yield Clue(ClueKind.MISTAKE, AnswersLikeAKnownMistake(len(theirs), wrong, sentence))
            return


def _alike_on_the_failure(evidence: Evidence) -> list[tuple[Solution, str]]:
    """Returns the known mistakes that do on the counter-example what the solution does."""
    known, failure = list(evidence.known_mistakes()), evidence.failure
    calls = [short_call(evidence, mistake, failure.case) for mistake, _ in known]
    return [
        (mistake, sentence)
        for (mistake, sentence), outcome in zip(known, evidence.runner.outcomes(calls), strict=True)
        if _is_alike(failure, decide(Run(evidence.problem, mistake, []), failure.case, outcome))
    ]


def _is_alike(one: Result, other: Result) -> bool:
    """Tells whether two solutions both passed, crashed alike, or gave the same wrong answer."""
    ending, theirs = one.outcome.ending, other.outcome.ending
    if isinstance(ending, Fault) and isinstance(theirs, Fault):
        is_named = ending.name and theirs.name  # A crash in a batch has no name.
        is_one_language = one.run.solution.language is other.run.solution.language
        return not (is_named and is_one_language) or ending.name == theirs.name
    if one.passed or not (isinstance(ending, Returned) and isinstance(theirs, Returned)):
        return one.verdict is other.verdict
    kind = kind_of(one.run.problem)
    return bool(kind.json_actual(ending.value) == kind.json_actual(theirs.value))
