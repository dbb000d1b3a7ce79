"""Looks for clues to a submission's failure, and yields each as it is found."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial

from judge.app.context import Context
from judge.app.diagnosis import ClueFound, Diagnosis
from judge.app.events import Events, Progress
from judge.app.subject import Subject
from judge.app.suite import Suite
from judge.diagnose.clues.clue import Clue, ClueKind
from judge.diagnose.clues.evidence import Evidence
from judge.diagnose.clues.finding import clues_of
from judge.grading.verdicts import Result
from judge.languages.language import Solution
from judge.languages.replies import FOR_ANY_INPUT, Fault
from judge.messages.clues import LookingForClues, MostTimeIsSpentHere
from judge.messages.errors import MissingToolError
from judge.practice.testing import TestResult
from judge.teaching.mistakes import mistakes_of

#: The kinds that give little away, best first. A submission shows the first that it finds.
GENTLE = (ClueKind.CONDITION, ClueKind.CONTRAST)


def evidence_for(
    context: Context, subject: Subject, suite: Suite, tested: list[TestResult], found: Result | None
) -> Evidence | None:
    """Returns what clues to a counter-example can be drawn from, unless every input would fail."""
    if not found or (isinstance(end := found.outcome.ending, Fault) and end.kind in FOR_ANY_INPUT):
        return None
    tests = [each.test for each in tested]
    tester = suite.tester(subject.solution, context.runner)
    failed = [each for each in tested if each.result and not each.passed]
    space = suite.space if suite.space and not suite.space.may_be_illegal else None

    def passes_the_tests(solution: Solution) -> bool:
        """Tries the failed tests first. A strict test counts only if it is what failed."""
        others = [test for test in suite.scored if all(test is not e.test for e in failed)]
        in_order = [each.test for each in failed] + others
        with closing(suite.tester(solution, context.runner).results(in_order)) as results:
            return all(each.passed for each in results)

    return Evidence(
        failure=found,
        runner=context.runner,
        test_cases=[tester.with_limits(test, case) for test in tests for case in test.cases],
        test_failures=[each.result for each in failed if each.result],
        passes_the_tests=passes_the_tests,
        has_hidden_tests=suite.has_hidden_tests,
        space=space,
        reference=suite.reference if space else None,
        known_mistakes=partial(_known_mistakes, context, subject),
    )


def _known_mistakes(context: Context, subject: Subject) -> Iterator[tuple[Solution, str]]:
    """Yields the library's mistakes that need no tool beyond those that are already in use."""
    name, language = subject.entry.library_name, subject.solution.language
    for path, sentence in mistakes_of(name) if name else []:
        with suppress(MissingToolError):
            mistake = context.languages.read(path)
            is_at_hand = mistake.language is language or not mistake.language.has_builds
            if is_at_hand and path.resolve() != subject.solution.path.resolve():
                yield mistake, sentence


def find_clues(
    evidence: Evidence, kinds: Iterable[ClueKind], stops_at_first: bool = False
) -> Events[list[Clue]]:
    clues: list[Clue] = []
    for kind in kinds:
        yield Progress(LookingForClues())
        clues += (found := clues_of(kind, evidence))
        yield from (ClueFound(each, evidence.failure) for each in found)
        if clues and stops_at_first:
            break
    return clues


def clues_to_a_timeout(diagnosis: Diagnosis) -> list[Clue]:
    hottest = diagnosis.profile.hot_lines[:1] if diagnosis.profile else []
    return [Clue(ClueKind.LINE, MostTimeIsSpentHere(e.share, e.line), e.line) for e in hottest]
