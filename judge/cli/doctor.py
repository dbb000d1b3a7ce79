"""judge doctor"""

import click

from judge.cli import options
from judge.cli.status import Status, print_json, reporting_errors
from judge.report.console import Console
from judge.report.text import pad


@click.command()
@options.python_option
@options.json_option
@reporting_errors
def doctor(python: str | None, as_json: bool) -> Status:
    """Prove each language's toolchain, and each limit, with a tiny program."""
    from judge.diagnose.health import examine
    from judge.grading.runner import Runner
    from judge.languages.registry import Languages

    console, findings = Console(errors=as_json), []
    with Runner(jobs=1) as runner:
        for finding in examine(Languages(python), runner, console.progress):
            findings.append(finding)
            if not as_json:
                console.say(f"{pad(finding.state, 9)}{pad(finding.subject, 14)}{finding.detail}")
    console.clear_progress()
    is_sound = all(finding.state != "broken" for finding in findings)
    if as_json:
        print_json({"ok": is_sound, "findings": [finding._asdict() for finding in findings]})
    return Status.PASSED if is_sound else Status.JUDGE_FAILED
