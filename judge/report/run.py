"""The report of a run, written as its results arrive."""

import time
from collections import Counter

from judge.app.events import Event
from judge.app.judging import NotRun
from judge.app.run import Judged, Planned
from judge.app.selection import Skipped
from judge.grading.verdicts import Result, Run, Verdict
from judge.messages.case_names import display_name
from judge.messages.columns import clip, width
from judge.problems.model import Case, Group
from judge.report.console import Console
from judge.report.heading import group_name, heading
from judge.report.text import duration, one_line, pad

#: With more cases than this, a solution's passes share one line.
_COMPACT_ABOVE = 50
#: For each solution, failures beyond these get no details, and then no line, unless of a new kind.
_MOST_DETAILED, _MOST_LISTED = 3, 20
_FIGURES_WIDTH = 21
_MOST_SKIPS_LISTED = 5
_COLOURS = {
    Verdict.AC: "green",
    Verdict.WA: "red",
    Verdict.RE: "red",
    Verdict.TLE: "yellow",
    Verdict.MLE: "yellow",
    Verdict.OLE: "yellow",
    Verdict.CE: "magenta",
    Verdict.JE: "magenta",
}


def show_skipped(skipped: list[Skipped], console: Console) -> None:
    """Names the files that were skipped for each reason, or counts them if they are many."""
    words = console.words
    for reason in dict.fromkeys(words.say(each.reason) for each in skipped):
        paths = [each.path for each in skipped if words.say(each.reason) == reason]
        if len(paths) > _MOST_SKIPS_LISTED:
            fields = {"count": len(paths), "file": paths[0], "reason": reason}
            console.say(
                words.text("skipped {count:,} files, such as {file:path}: {reason}", **fields)
            )
            continue
        for path in paths:
            console.say(words.text("skipped {file:path}: {reason}", file=path, reason=reason))


class RunView:
    """Shows a run's events. What is not judged goes to `aside`."""

    def __init__(self, console: Console, aside: Console, verbose: bool) -> None:
        self._console = console
        self._aside = aside
        self._verbose = verbose
        self._results: _Results | None = None

    def show(self, event: Event) -> None:
        if isinstance(event, Planned):
            show_skipped(event.skipped, self._aside)
            self._results = (
                _Results(self._console, event.runs, self._verbose) if event.runs else None
            )
        elif isinstance(event, Judged) and self._results:
            self._results.add(event.result)
        elif isinstance(event, NotRun) and self._results:
            self._results.add_not_run(event.case)

    def finish(self, errors: int = 0, skipped: int = 0) -> None:
        if self._results:
            self._results.finish(errors, skipped)


class _Results:
    def __init__(self, console: Console, runs: list[Run], verbose: bool) -> None:
        self._console = console
        self._words = console.words
        self._verbose = verbose
        self._total = sum(len(run.cases) for run in runs)
        self._compact = self._total > _COMPACT_ABOVE and not verbose
        longest = max((width(self._name(case)) for run in runs for case in run.cases), default=0)
        self._name_room = max(min(longest, 48, console.width - 7 - _FIGURES_WIDTH), 8)
        self._indent = 7 if console.width >= 60 else 2
        self._verdicts: Counter[Verdict] = Counter()
        self._current: list[Result] = []
        self._failures: list[Result] = []
        self._explained = self._cut_short = 0
        self._is_in_own_cases = False
        self._kinds: dict[Verdict, Result] = {}
        self._began = time.monotonic()
        self._show_progress()

    def add(self, result: Result) -> None:
        if self._current and self._current[0].run is not result.run:
            self._close_run()
        if not self._current:
            self._console.write(*heading(result.run.problem, result.run.solution, self._console))
        self._begin_own_cases(result.case)
        self._current.append(result)
        self._verdicts[result.verdict] += 1
        if result.verdict is not Verdict.AC:
            self._add_failure(result)
        elif not self._compact:
            self._write_line(result.verdict, self._name(result.case), [result])
        self._show_progress()

    def add_not_run(self, case: Case) -> None:
        self._cut_short += 1
        self._begin_own_cases(case)
        if not self._compact:
            name = self._fitted(self._name(case))
            self._console.write(self._console.dim(f"  --   {name}  {self._words.text('not run')}"))

    def finish(self, errors: int, skipped: int) -> None:
        self._close_run()
        words = self._words
        judged, passed = self._verdicts.total(), self._verdicts[Verdict.AC]
        notes = [
            f"{self._verdicts[verdict]:,} {verdict.name}"
            for verdict in Verdict
            if verdict is not Verdict.AC and self._verdicts[verdict]
        ]
        if judged < self._total:
            notes.append(words.text("{count:,} not run", count=self._total - judged))
        if errors:
            notes.append(words.plural("{count:,} error above", "{count:,} errors above", errors))
        passes = words.plural(
            "{passed:,} of {count:,} case passed",
            "{passed:,} of {count:,} cases passed",
            self._total,
            passed=passed,
        )
        summary = ", ".join([passes, *notes])
        if skipped:
            summary += "; " + words.plural(
                "{count:,} file skipped", "{count:,} files skipped", skipped
            )
        seconds = time.monotonic() - self._began
        self._console.emphasise(f"{summary} ({seconds:.2f}s)", "red" if notes else "green")

    def _begin_own_cases(self, case: Case) -> None:
        """Writes a heading above the first of the cases that the user added."""
        if case.is_own and not self._is_in_own_cases:
            self._write_passes()
            self._console.write("  " + self._console.dim(group_name(Group.OWN, self._words)))
        self._is_in_own_cases = case.is_own

    def _name(self, case: Case) -> str:
        return display_name(case.name, self._words)

    def _fitted(self, label: str) -> str:
        return pad(clip(one_line(label), self._name_room), self._name_room)

    def _add_failure(self, result: Result) -> None:
        from judge.report.failure import failure_block  # Passing runs need none of it.

        self._failures.append(result)
        is_first_of_kind = self._kinds.setdefault(result.verdict, result) is result
        if is_first_of_kind or not self._compact or len(self._failures) <= _MOST_LISTED:
            self._write_line(result.verdict, self._name(result.case), [result])
        if result.verdict is Verdict.CE and not is_first_of_kind:
            self._explained += 1  # It is the same error for every case.
        elif is_first_of_kind or self._verbose or len(self._failures) <= _MOST_DETAILED:
            self._explained += 1
            self._console.write(*failure_block(result, self._console, self._indent), "")

    def _write_passes(self) -> None:
        """Writes the one line that a long run gives to the passes of the present group of cases."""
        passes = [r for r in self._current if r.passed and r.case.is_own == self._is_in_own_cases]
        if self._compact and passes:
            label = self._words.plural("{count:,} case", "{count:,} cases", len(passes))
            self._write_line(Verdict.AC, label, passes)

    def _close_run(self) -> None:
        self._write_passes()
        self._is_in_own_cases = False
        if unexplained := len(self._failures) - self._explained:
            note = self._words.text("{count:,} more failed; -v explains all", count=unexplained)
            self._console.write("  " + self._console.dim(note))
        if self._cut_short:
            self._console.say(
                self._words.plural(
                    "After the timeout, {count:,} case was not waited for. --run-all waits.",
                    "After the timeout, {count:,} cases were not waited for. --run-all waits.",
                    self._cut_short,
                )
            )
        if self._current:
            self._console.gap()
        self._current, self._failures, self._explained, self._cut_short = [], [], 0, 0
        self._kinds.clear()

    def _write_line(self, verdict: Verdict, label: str, results: list[Result]) -> None:
        seconds = max(result.outcome.seconds for result in results)
        peak = max(result.outcome.memory_mb for result in results)
        figures = f"{duration(seconds):>11}" if seconds or peak else ""
        figures += f"{peak:>7.1f} MB" if peak else ""
        mark = self._console.style(f"{verdict.name:<3}", _COLOURS[verdict], bold=True)
        self._console.write(f"  {mark}  {self._fitted(label)}{self._console.dim(figures)}")

    def _show_progress(self) -> None:
        if self._console.is_terminal:
            judged = self._verdicts.total()
            counts = {"judged": judged, "total": self._total}
            text = self._words.text("judged {judged:,} of {total:,}", **counts)
            if failed := judged - self._verdicts[Verdict.AC]:
                text += ", " + self._words.text("{count:,} failed", count=failed)
            self._console.progress(text)
