"""A submission as it happens: its tests, its score, and why it failed."""

from collections.abc import Sequence

from judge.app.diagnosis import ClueFound, Diagnosis, FoundSoFar
from judge.app.events import Event
from judge.app.remarks import Solved
from judge.app.reviews import ReviewEnded
from judge.app.subject import Began
from judge.app.submit import Explained, MoreHelp, Scored, Tested
from judge.app.suite import Suite
from judge.messages.base import Message
from judge.messages.case_names import display_name
from judge.messages.teaching import TimeBesideTheReference, TimesAreBothShort
from judge.practice.testing import TestResult
from judge.report.console import Console
from judge.report.heading import show_beginning
from judge.report.site_lines import SiteLines
from judge.report.text import duration

#: Shorter times than this are mostly the cost of starting, and of imports.
_NOTICEABLE_SECONDS = 0.05


class SubmissionView:
    def __init__(self, console: Console, target: Sequence[str] = ()) -> None:
        """`target` is the words that name the solution, for the commands that are suggested."""
        self._console, self._target = console, target
        self._lines = SiteLines(console)

    def show(self, event: Event) -> None:
        match event:
            case Began():
                show_beginning(event, self._console)
            case Tested():
                self._show_test(event.tested, event.is_blind)
            case Scored():
                self._lines.finish(event.score, event.highest)
            case FoundSoFar() if self._console.is_terminal:
                from judge.report.failure import draft_failure

                heading = self._console.words.text("the smallest failing input so far")
                draft_failure(heading, event.result, self._console)
            case Explained():
                self._console.draft([])
                self._console.gap()
                if event.is_strict:
                    self._console.say(
                        self._console.words.text(
                            "A strict test failed. It costs no points, and here is why:"
                        )
                    )
                show_diagnosis(event.diagnosis, self._console)
            case MoreHelp() if event.diagnosis and self._target:
                suggest_help(event.diagnosis, event.suite, self._target, self._console)
            case Solved():
                console = self._console
                console.gap()
                console.say(time_beside_the_reference(event))
                console.suggest(console.words.text("To read the guide:"), "guide", event.name)
            case ReviewEnded():
                from judge.report.reviews import show_review

                show_review(event, self._console)
            case ClueFound():
                from judge.report.clues import show_clue

                show_clue(event.clue, event.failure, self._console)

    def _show_test(self, tested: TestResult, is_blind: bool) -> None:
        name, inputs = display_name(tested.test.name, self._console.words), len(tested.test.cases)
        if inputs > 1:
            name = self._console.words.text("{name}, {count:,} inputs", name=name, count=inputs)
        self._lines.add(tested.record()._replace(name="" if is_blind else name), tested.test.group)


def time_beside_the_reference(solved: Solved) -> Message:
    times = map(duration, (solved.seconds, solved.reference_seconds))
    said = TimeBesideTheReference if solved.seconds > _NOTICEABLE_SECONDS else TimesAreBothShort
    return said(next(times), next(times), solved.reference_language)


def show_diagnosis(diagnosis: Diagnosis, console: Console) -> None:
    # These are imported late, since a submission that passes needs none of them.
    from judge.report.explained_answers import show_explanation
    from judge.report.failure import show_failure
    from judge.report.profile import show_growth
    from judge.report.uncertainty import show_uncertainty

    timeout, words = diagnosis.timeout, console.words
    if diagnosis.counterexample:
        name = (
            words.text("possible counter-example")
            if diagnosis.uncertainty
            else words.text("counter-example")
        )
        show_failure(name, diagnosis.counterexample, console)
    if diagnosis.size_note:
        console.say(diagnosis.size_note)
        console.gap()
    if diagnosis.explanation:
        show_explanation(diagnosis.explanation, console)
        console.gap()
    if diagnosis.counterexample and diagnosis.uncertainty:
        show_uncertainty(diagnosis.uncertainty, diagnosis.counterexample.run.problem, console)
    if timeout and diagnosis.profile:
        show_failure(
            words.text("too slow on `{test}`", test=display_name(timeout.case.name, words)),
            timeout,
            console,
        )
        show_growth(diagnosis.profile, timeout.run.problem, timeout.run.solution, console)


def suggest_help(
    diagnosis: Diagnosis, suite: Suite, target: Sequence[str], console: Console
) -> None:
    """Says where to go on from a failure. `target` is the words that name the solution."""
    words, found = console.words, diagnosis.counterexample
    if found and found.depends_on_input:
        console.suggest(words.text("For more clues:"), "why", *target)
    elif not found and suite.library_name:
        console.suggest(
            words.text("For a hint toward a faster method:"), "hint", suite.problem.name
        )
