"""Several submissions, as one table."""

from collections import Counter

from judge.app.status import Status
from judge.app.submit import SubmitReport
from judge.app.submit_many import GroupReport
from judge.messages.wording import Wording
from judge.practice.standing import Standing
from judge.report.console import Console
from judge.report.history import failure_counts, score_cell
from judge.report.table import table
from judge.workspace.names import ids_in, squeeze, titles_in


def show_group(report: GroupReport, console: Console) -> None:
    """Shows the scores by folder and problem. In a study group, a folder is usually a person."""
    words = console.words
    if not report.submissions:
        return
    labels = words.text("folder"), words.text("problem"), words.text("score"), words.text("notes")
    rows = sorted(_row(each, words) for each in report.submissions)
    console.write(*table([[*labels, words.text("file")], *rows], console), "")
    standings = Counter(each.standing for each in report.submissions)
    full = standings[Standing.SOLVED]
    parts = [words.text("{full:,} of {count:,} scored 100", full=full, count=len(rows))]
    if weak := standings[Standing.EXAMPLES_PASSED]:
        parts.append(words.text("{count:,} passed only the examples", count=weak))
    if errors := len(report.errors):
        parts.append(words.plural("{count:,} error above", "{count:,} errors above", errors))
    if skipped := len(report.skipped):
        parts.append(words.plural("{count:,} file skipped", "{count:,} files skipped", skipped))
    console.emphasise(", ".join(parts), "green" if report.status is Status.PASSED else "red")
    if not all(
        tested.passed for each in report.submissions for tested in each.scored + each.strict
    ):
        console.say(words.text("Submit one file by itself to see why it fails."))


def _row(report: SubmitReport, words: Wording) -> list[str]:
    path, problem = report.subject.solution.path, report.subject.problem
    notes = [failure_counts([each.record() for each in report.scored])]
    if not report.suite.has_hidden_tests and report.score.total < 100:
        notes.append(words.text("examples only"))
    if strict := failure_counts([each.record() for each in report.strict]):
        notes.append(words.text("strict: {failures}", failures=strict))
    # An archive gives each problem a folder, which says nothing that its own column does not.
    label, titles = path.parent.name, {squeeze(problem.name), squeeze(problem.title or "")}
    is_the_problems = str(problem.id) in ids_in(label) or not titles.isdisjoint(titles_in(label))
    folder = words.path(path.parent.parent if is_the_problems else path.parent)
    score = score_cell(report.score.total, report.standing, words) if report.is_scored else "    -"
    return [folder, problem.title or problem.name, score, "; ".join(filter(None, notes)), path.name]
