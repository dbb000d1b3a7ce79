"""The pane under the editor, where a run's cases and a submission's tests come in one by one."""

from collections import Counter
from collections.abc import Callable

from nicegui import ui

from judge.app.events import AnyEvent, Progress
from judge.app.judging import NotRun
from judge.app.run import Judged
from judge.app.submit import Scored, Tested
from judge.grading.verdicts import Result
from judge.messages import adding, exams, practice
from judge.messages.base import Message
from judge.messages.case_names import display_name
from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.practice.history import TestRecord
from judge.practice.score import Score
from judge.problems.model import Case, Group
from judge.report.heading import group_name
from judge.web.failures import show_result, verdict_name
from judge.web.parts import box, error_notice, notice, once_in, score_class, text

#: Notices about commands, or that the page shows in a way of its own.
_FOR_THE_TERMINAL = (
    adding.KeepWithCommand,
    adding.KeepWithSave,
    adding.IsAVisibleCase,
    exams.ExamTimeLeft,
)
#: Cases that printed something start open, up to this many. So does the first failure.
_MOST_OPEN = 3


def show_test(number: int, test: TestRecord, words: Wording, tag: str = "div") -> ui.element:
    colour = "good" if test.verdict == "AC" else "bad" if test.verdict else ""
    with box(f"test {colour}", tag) as line:
        text(words.text("Test {number}", number=number), "number", "span")
        text(verdict_name(test.verdict, words), "verdict", "span")
        if test.verdict in ("AC", "WA"):
            memory = f", {test.memory_mb:.1f}MB" if test.memory_mb else ""
            text(f"{test.time_ms:.2f}ms{memory}", "figures", "span")
        text(display_name(test.name, words), "label", "span")
    return line


def show_score(score: Score, has_efficiency: bool, words: Wording) -> None:
    with box(f"score {score_class(score.total)}"):
        text(words.text("Total {total:.1f} / 100.0", total=score.total), "total", "span")
        text(f"{group_name(Group.ACCURACY, words)} {score.accuracy:.1f}", tag="span")
        if has_efficiency:
            text(f"{group_name(Group.EFFICIENCY, words)} {score.efficiency:.1f}", tag="span")


class Results:
    def __init__(self, words: Wording, offer_trace: Callable[[Result], None]) -> None:
        self._words, self._offer_trace = words, offer_trace
        with box("results", "section") as pane:
            pane.props["aria-label"] = words.text("Results")
            with box("results-head").props("role=status"):
                #: The score, or the count of passes, and then buttons that follow from it.
                self.summary = box("summary")
                self._spinner = ui.spinner(size="18px")
                self._doing = text("", "caption")
            #: The place for the note that the code has changed since.
            self.notes = box("stack")
            #: The place for the cases, the tests and the notices.
            self.body = box("results-body").props("tabindex=0")
        self.invite()

    def invite(self) -> None:
        self.begin("")
        with self.body:
            text(self._words.text("Run your code, and the results appear here."), "caption")

    def begin(self, doing: str, shows_names: bool = True) -> None:
        self.summary.clear()
        self.notes.clear()
        self.body.clear()
        self._counts: Counter[Group] = Counter()
        self._passes = self._opened = 0
        self._group = self.body
        self._shows_names = shows_names
        self._followed: ui.element | None = None
        self._has_compile_error = self._has_failure = False
        self.set_doing(doing)

    def set_doing(self, doing: str) -> None:
        self._doing.text = doing
        self._spinner.set_visibility(bool(doing))

    def end(self) -> None:
        self.set_doing("")
        self._follow()  # The summary may have grown, and pushed the line out of sight.

    def _follow(self) -> None:
        if self._followed:
            self.body.client.run_javascript(f"judge.reveal({self._followed.id}, 'center')")

    def show(self, event: AnyEvent) -> None:
        words = self._words
        with self.body:
            match event:
                case Progress():
                    self.set_doing(words.say(event.doing) if self._shows_names else "…")
                case InputError():
                    error_notice(event, words)
                case adding.OwnCaseIsMistaken() | adding.OwnCaseIsIllegal():
                    where = words.text("You can change it under “Add a test case”.")
                    notice(f"{words.say(event)}\n{where}", "warning")
                case Message() if not isinstance(event, _FOR_THE_TERMINAL):
                    notice(words.say(event), "warning")
                case Judged():
                    self._show_case(event.result)
                case NotRun():
                    self._show_not_run(event)
                case Tested():
                    self._show_test(event)
                case Scored():
                    with self.summary:
                        show_score(event.score, bool(self._counts[Group.EFFICIENCY]), words)
                    if event.highest > event.score.total:
                        notice(
                            words.say(practice.TotalIsBetween(event.score.total, event.highest)),
                            "warning",
                        )

    def _count_case(self, has_passed: bool) -> int:
        """Brings the count of passes up to date, and returns the case's number."""
        words = self._words
        self._counts[Group.ACCURACY] += 1
        self._passes += has_passed
        count = self._counts[Group.ACCURACY]
        self.summary.clear()
        with self.summary, box("score " + ("good" if self._passes == count else "bad")):
            passed = words.text("{passed} of {count} passed", passed=self._passes, count=count)
            text(passed, "total", "span")
        return count

    def _begin_own_cases(self, case: Case) -> None:
        """Puts a heading above the first of the cases that the user added."""
        if case.is_own and not self._counts[Group.OWN]:
            self._counts[Group.OWN] += 1
            text(group_name(Group.OWN, self._words), tag="h3")

    def _show_not_run(self, event: NotRun) -> None:
        self._begin_own_cases(event.case)
        record = TestRecord(event.case.name, False, None, None, None)
        show_test(self._count_case(has_passed=False), record, self._words)

    def _show_case(self, result: Result) -> None:
        words, outcome, count = self._words, result.outcome, self._count_case(result.passed)
        if not result.depends_on_input and self._has_compile_error:
            return  # Every case has the same one.
        self._begin_own_cases(result.case)
        self._has_compile_error = not result.depends_on_input
        figures = result.verdict.name, outcome.time_ms, outcome.memory_mb
        with box("case", "details") as details:
            with show_test(count, TestRecord(result.case.name, False, *figures), words, "summary"):
                self._offer_trace(result)
            inside = box("inside")
        fill = once_in(inside, lambda: show_result(result, words, is_input_new=False))
        details.on("toggle", fill, args=[])
        is_first_failure = not result.passed and self._passes == count - 1
        if is_first_failure or (outcome.output and self._opened < _MOST_OPEN):
            self._opened += 1
            details.props("open")
            fill()
        if is_first_failure:
            details.client.run_javascript(f"judge.reveal({details.id}, 'start')")

    def _show_test(self, event: Tested) -> None:
        group, record = event.tested.test.group, event.tested.record()
        if not self._counts[group]:
            self._group = box(f"group {group.value}", "section")
            with self._group:
                text(group_name(group, self._words), tag="h3")
        self._counts[group] += 1
        if event.is_blind or not self._shows_names:
            record = record._replace(name="")
        with self._group:
            line = show_test(self._counts[group], record, self._words)
        if not self._has_failure:  # The view follows the tests, and rests on the first that fails.
            self._followed = line
            self._follow()
        if not (event.tested.passed or self._has_failure) and group is Group.STRICT:
            with self.summary:
                notice(self._words.text("A strict test did not pass."), "warning")
        self._has_failure |= not event.tested.passed
        self.set_doing(self._words.text("Judging..."))
