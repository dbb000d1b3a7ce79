"""What `judge doctor` found."""

from collections.abc import Iterator

from judge.diagnose.health import Finding
from judge.grading.runner import Runner
from judge.report.console import Console
from judge.report.guards import RULES, risks
from judge.report.text import pad, wrap

_COLOURS = {"ok": "green", "missing": "yellow", "broken": "red"}
_STATE_WIDTH, _SUBJECT_WIDTH = 9, 17


def guard_findings(runner: Runner) -> Iterator[Finding]:
    """As the programs that it has just run found them."""
    for guard, rule in RULES.items():
        is_missing = guard in runner.missing_guards
        found = ("missing", risks({guard})) if is_missing else ("ok", rule)
        yield Finding(f"{guard.value} guard", *found)


def show_finding(finding: Finding, console: Console) -> None:
    state = console.style(pad(finding.state, _STATE_WIDTH), _COLOURS[finding.state])
    indent = _STATE_WIDTH + _SUBJECT_WIDTH
    first, *more = wrap(finding.detail, console.prose_width - indent)
    subject = pad(finding.subject, _SUBJECT_WIDTH)
    console.write(state + subject + first, *(" " * indent + line for line in more))
