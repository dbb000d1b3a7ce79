"""The report of a run, written as its results arrive."""

import time
from collections import Counter

from judge.grading.verdicts import Result, Run, Verdict
from judge.report.console import Console
from judge.report.failure import failure_block
from judge.report.text import clip, count, duration, one_line, pad, shown_path, width, wrap
from judge.sandbox.model import MB

#: With more cases than this, a solution's passes share one line.
_COMPACT_ABOVE = 50
#: For each solution, failures beyond these get no details, and then no line, unless of a new kind.
_MOST_DETAILED, _MOST_LISTED = 3, 20
_FIGURES_WIDTH = 21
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


def run_heading(run: Run, console: Console) -> list[str]:
    name, title = one_line(run.problem.name), one_line(run.problem.title or "")
    path = one_line(shown_path(run.solution.path))
    problem = console.style(name, bold=True) + (title and f"  {title}")
    if width(f"{name}  {title}  {path}") <= console.width:
        return [f"{problem}  {console.dim(path)}"]
    return [problem, console.dim(path)]


class TerminalReport:
    def __init__(self, console: Console, runs: list[Run], verbose: bool) -> None:
        self._console = console
        self._verbose = verbose
        self._total = sum(len(run.cases) for run in runs)
        self._compact = self._total > _COMPACT_ABOVE and not verbose
        longest = max((width(case.name) for run in runs for case in run.cases), default=0)
        self._name_room = max(min(longest, 48, console.width - 7 - _FIGURES_WIDTH), 8)
        self._indent = 7 if console.width >= 60 else 2
        self._verdicts: Counter[Verdict] = Counter()
        self._current: list[Result] = []
        self._failures: list[Result] = []
        self._explained = 0
        self._kinds: dict[Verdict, Result] = {}
        self._began = time.monotonic()
        self._show_progress()

    def add(self, result: Result) -> None:
        if self._current and self._current[0].run is not result.run:
            self._close_run()
        if not self._current:
            self._console.write(*run_heading(result.run, self._console))
        self._current.append(result)
        self._verdicts[result.verdict] += 1
        if result.verdict is not Verdict.AC:
            self._add_failure(result)
        elif not self._compact:
            self._write_line(result.verdict, result.case.name, [result])
        self._show_progress()

    def finish(self, errors: int = 0, skipped: int = 0) -> None:
        self._close_run()
        judged, passed = self._verdicts.total(), self._verdicts[Verdict.AC]
        notes = [
            f"{self._verdicts[verdict]:,} {verdict.name}"
            for verdict in Verdict
            if verdict is not Verdict.AC and self._verdicts[verdict]
        ]
        if judged < self._total:
            notes.append(f"{self._total - judged:,} not run")
        if errors:
            notes.append(f"{count(errors, 'error')} above")
        summary = ", ".join([f"{passed:,} of {count(self._total, 'case')} passed", *notes])
        summary += f"; {count(skipped, 'file')} skipped" * bool(skipped)
        lines = wrap(f"{summary} ({time.monotonic() - self._began:.2f}s)", self._console.width)
        colour = "red" if notes else "green"
        self._console.write(*(self._console.style(line, colour, bold=True) for line in lines))

    def _add_failure(self, result: Result) -> None:
        self._failures.append(result)
        is_first_of_kind = self._kinds.setdefault(result.verdict, result) is result
        if is_first_of_kind or not self._compact or len(self._failures) <= _MOST_LISTED:
            self._write_line(result.verdict, result.case.name, [result])
        if result.verdict is Verdict.CE and not is_first_of_kind:
            self._explained += 1  # It is the same error for every case.
        elif is_first_of_kind or self._verbose or len(self._failures) <= _MOST_DETAILED:
            self._explained += 1
            self._console.write(*failure_block(result, self._console, self._indent), "")

    def _close_run(self) -> None:
        passes = [result for result in self._current if result.verdict is Verdict.AC]
        if self._compact and passes:
            self._write_line(Verdict.AC, count(len(passes), "case"), passes)
        if unexplained := len(self._failures) - self._explained:
            note = f"{unexplained:,} more failed; -v explains all"
            self._console.write("  " + self._console.dim(note))
        if self._current and not self._console.after_blank_line:
            self._console.write("")
        self._current, self._failures, self._explained = [], [], 0
        self._kinds.clear()

    def _write_line(self, verdict: Verdict, label: str, results: list[Result]) -> None:
        seconds = max(result.outcome.seconds for result in results)
        peak = max(result.outcome.peak for result in results)
        figures = f"{duration(seconds):>11}{peak / MB:>7.1f} MB" if peak else ""
        name = pad(clip(one_line(label), self._name_room), self._name_room)
        mark = self._console.style(f"{verdict.name:<3}", _COLOURS[verdict], bold=True)
        self._console.write(f"  {mark}  {name}{self._console.dim(figures)}")

    def _show_progress(self) -> None:
        if self._console.is_terminal:
            judged = self._verdicts.total()
            failed = judged - self._verdicts[Verdict.AC]
            note = f", {failed:,} failed" if failed else ""
            self._console.progress(f"judged {judged:,} of {self._total:,}{note}")
