"""judge submit"""

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command()
@click.argument(
    "targets", metavar="TARGET...", nargs=-1, required=True, shell_complete=options.complete_target
)
@options.problem_option
@click.option("--blind", "is_blind", is_flag=True, help="Show only what the site would.")
@click.option("--strict", "is_strict", is_flag=True, help="Fail if a strict test does.")
@click.option("--no-record", is_flag=True, help="Keep it out of the history.")
@options.save_option
@options.jobs_option
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def submit(
    context: Context,
    screen: Screen,
    targets: tuple[str, ...],
    problem: str | None,
    no_record: bool,
    **flags: bool,
) -> Status:
    """Judge a solution on visible and hidden tests, score it, and record it.

    A TARGET is a solution file, a folder of them, or a problem (meaning its attempt in practice/).
    Several solutions end in one table of scores.
    """
    context.warm()
    from judge.app.submit import SubmitOptions, submit
    from judge.app.submit_many import names_several, submit_many
    from judge.report.documents.submit import group_document, submit_document
    from judge.report.submission import SubmissionView

    chosen = SubmitOptions(records=not no_record, **flags)
    if not names_several(context, targets):
        view = SubmissionView(screen.console)
        report = screen.follow(submit(context, targets[0], problem, chosen), view.show)
        screen.document(submit_document, report)
        return report.status

    from judge.report.group import show_group
    from judge.report.run import show_skipped

    group = screen.follow(submit_many(context, targets, problem, chosen))
    show_skipped(group.skipped, screen.errors)
    if not screen.as_json:
        show_group(group, screen.console)
    screen.document(group_document, group)
    return group.status
