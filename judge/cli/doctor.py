"""judge doctor"""

from itertools import chain

import click

from judge.cli import options
from judge.cli.running import confinement
from judge.cli.status import Status, print_json, reporting_errors
from judge.report.console import Console


@click.command()
@options.python_option
@options.json_option
@reporting_errors
def doctor(python: str | None, as_json: bool) -> Status:
    """Prove each language's toolchain, and each limit, with a tiny program. List the guards."""
    from judge.diagnose.health import examine
    from judge.grading.runner import Runner
    from judge.languages.registry import Languages
    from judge.report.doctor import guard_findings, show_finding

    console, findings = Console(errors=as_json), []
    with Runner(1, confinement()) as runner:
        tried = examine(Languages(python), runner, console.progress)
        for finding in chain(tried, guard_findings(runner)):
            findings.append(finding)
            if not as_json:
                show_finding(finding, console)
    console.clear_progress()
    is_sound = all(finding.state != "broken" for finding in findings)
    if as_json:
        print_json({"ok": is_sound, "findings": [finding._asdict() for finding in findings]})
    return Status.PASSED if is_sound else Status.JUDGE_FAILED
