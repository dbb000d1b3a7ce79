"""What `judge stress` found."""

from bisect import bisect_right
from collections import Counter

from judge.diagnose.stress import Findings
from judge.generating.space import InputSpace
from judge.grading.verdicts import Result, Verdict
from judge.problems.model import Problem
from judge.report.console import Console
from judge.report.documents import Json, failure_fields
from judge.report.explain import message
from judge.report.failure import failure_block
from judge.report.text import clip, count, one_line, shown_path, wrap

_MOST_LINES = 6
_SIZE_STEPS = (10, 100, 1000, 10**4, 10**5)


def show_not_understood(problem: Problem, console: Console) -> None:
    if lines := problem.not_understood:
        console.say("warning: generated inputs may break these lines, which were not understood:")
        console.write(
            *("  " + clip(one_line(line), console.width - 2) for line in lines[:_MOST_LINES])
        )
        more = f"There are {len(lines) - _MOST_LINES} more. " * (len(lines) > _MOST_LINES)
        console.say(
            f"{more}Turn those that matter into constraints in {shown_path(problem.path)}.\n"
        )


def show_guesses(space: InputSpace, console: Console) -> None:
    show_not_understood(space.problem, console)
    if not space.guessed:
        return
    lack = "leave some bounds open" if space.problem.constraints else "are not given"
    console.say(f"The constraints {lack}, so these are a guess from the cases:")
    console.write(*(f"  - {one_line(line)}" for line in space.guessed))
    console.say(f"If they are wrong, put the real ones in {shown_path(space.problem.path)}.\n")


def show_failure(heading: str, result: Result, console: Console) -> None:
    lines = wrap(f"{result.verdict.name}  {heading}", console.width)
    console.write(*(console.style(line, "red", bold=True) for line in lines))
    console.write(*failure_block(result, console, 2), "")


def show_findings(findings: Findings, trusted: str, console: Console) -> None:
    tried = count(len(findings.sizes), "input")
    if found := findings.counterexample:
        heading = f"counter-example, found after {tried} and shrunk"
        is_general = found.verdict in (Verdict.CE, Verdict.JE)
        show_failure(found.verdict.value if is_general else heading, found, console)
    elif failure := findings.trusted_failure:
        show_failure(f"the trusted solution, {trusted}, failed", failure, console)
        console.say(
            "This says nothing about your attempt. Correct the trusted solution; or if this "
            "input is not allowed, the problem's constraints."
        )
    else:
        every = " That is every input that could be made." if findings.is_exhausted else ""
        console.write(console.style("No counter-example found.", "green", bold=True))
        console.say(
            f"Tried {tried} of size {min(findings.sizes):,} to {max(findings.sizes):,}.{every}"
        )
        console.write(*map(console.dim, wrap(_sizes(findings.sizes), console.width)))
    if findings.too_slow:
        skipped = count(findings.too_slow, "input")
        console.say(f"{trusted} was too slow for {skipped}, so later ones were kept smaller.")
    if findings.unanswered and not findings.trusted_failure:
        skipped = count(findings.unanswered, "input")
        console.say(f"{trusted} crashed on {skipped}, which were skipped: they may not be allowed.")


def _sizes(sizes: list[int]) -> str:
    counts = Counter(bisect_right(_SIZE_STEPS, size) for size in sizes)
    labels = [*(f"under {step:,}" for step in _SIZE_STEPS), "larger"]
    return "; ".join(f"{labels[step]}: {counts[step]:,}" for step in sorted(counts))


def failure_document(result: Result | None) -> Json | None:
    if result is None:
        return None
    return failure_fields(result) | {"verdict": result.verdict.name, "message": message(result)}


def stress_document(findings: Findings, space: InputSpace, seed: int) -> Json:
    return {
        "ok": not (findings.counterexample or findings.trusted_failure),
        "problem": space.problem.name,
        "tried": len(findings.sizes),
        "skipped": findings.too_slow + findings.unanswered,
        "sizes": [min(findings.sizes, default=0), max(findings.sizes, default=0)],
        "seed": seed,
        "guessed": space.guessed,
        "not_understood": space.problem.not_understood,
        "counterexample": failure_document(findings.counterexample),
        "trusted_failure": failure_document(findings.trusted_failure),
    }
