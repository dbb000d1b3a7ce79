"""Submits several solutions, such as a study group's. A bad file stops nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.app.context import Context
from judge.app.events import Events, Progress
from judge.app.judging import build_side_by_side
from judge.app.progress import quietly
from judge.app.selection import Selection, Skipped
from judge.app.status import Status, status_of_error
from judge.app.submit import SubmitOptions, SubmitReport, submit_subject
from judge.grading.verdicts import Run
from judge.messages.errors import InputError
from judge.messages.practice import Submitting
from judge.messages.workspace import NothingToJudge


@dataclass(frozen=True, kw_only=True)
class GroupReport:
    submissions: list[SubmitReport]
    errors: list[InputError]
    skipped: list[Skipped]

    @property
    def status(self) -> Status:
        statuses = [each.status for each in self.submissions]
        return max([*statuses, *map(status_of_error, self.errors)])


def submit_many(
    context: Context, targets: Sequence[str], problem: str | None, options: SubmitOptions
) -> Events[GroupReport]:
    """Scores each solution. Failures are explained only where that is needed to save them."""
    selection = Selection(context, problem)
    selection.add_targets(targets, options.wants_reference)
    errors, reports = selection.errors or ([] if selection.subjects else [NothingToJudge()]), []
    yield from errors
    options = replace(options, explains=options.saves)
    jobs = context.runner.jobs
    for number, subject in enumerate(selection.subjects, 1):
        doing = Submitting(subject.solution.path, number, len(selection.subjects))
        if (number - 1) % jobs == 0:
            yield Progress(doing)
            ahead = selection.subjects[number - 1 :][:jobs]
            runs = [Run(each.problem, each.solution, each.problem.cases) for each in ahead]
            build_side_by_side(runs, context.runner)
        try:
            report = yield from quietly(submit_subject(context, subject, options), doing)
        except InputError as error:
            errors.append(error)
            yield error
            continue
        reports.append(report)
        errors += report.errors
    return GroupReport(submissions=reports, errors=errors, skipped=selection.skipped)
