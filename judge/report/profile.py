"""What `judge profile` measured."""

from judge.diagnose.growth import FLOOR, Growth
from judge.diagnose.profile import Point, Profile, finished
from judge.grading.outcome import Outcome
from judge.languages.language import Solution
from judge.problems.model import Problem
from judge.report.console import Console
from judge.report.documents import Json
from judge.report.hints import source_line
from judge.report.plot import plot
from judge.report.stress import failure_document, show_failure
from judge.report.text import clip, duration, one_line, wrap
from judge.sandbox.model import MB

_MOST_ROWS = 10
_PLOT_WIDTH = 48
_UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("minutes", 60))


def show_profile(profile: Profile, problem: Problem, console: Console) -> None:
    console.say(f"{profile.family} inputs; n is {_meaning_of_n(problem)}\n")
    console.write(*_table(profile.points[-_MOST_ROWS:], console), "")
    console.write(*_plots(profile.points, console))
    if profile.failure:
        show_failure(f"at {profile.failure.case.name}", profile.failure, console)


def show_growth(profile: Profile, solution: Solution, limit: float, console: Console) -> None:
    lines = wrap(_growth(profile), console.width)
    console.write(*(console.style(line, bold=True) for line in lines))
    if profile.seconds_at_largest is not None:
        seconds = profile.seconds_at_largest
        took = (
            f"took {duration(seconds)}" if profile.is_measured else f"would take {_long(seconds)}"
        )
        standing = "over" if seconds > limit else "close to" if seconds > limit / 2 else "within"
        largest = f"The largest input (n = {profile.largest:,})"
        console.say(f"{largest} {took}: {standing} the limit of {limit:.3g} s.")
    if profile.hot_lines:
        console.write("", "Hottest lines:")
    for line, hits, share in profile.hot_lines:
        figures = f"{share:>4.0%}  line {line:<3} {hits:>9,}x  "
        code = one_line(source_line(solution, line).strip())
        if console.width - len(figures) < 24:
            console.write(console.dim(figures), "      " + clip(code, console.width - 6))
        else:
            console.write(console.dim(figures) + clip(code, console.width - len(figures)))


def _meaning_of_n(problem: Problem) -> str:
    sized = {
        name: kind
        for name, kind in problem.signature.params.items()
        if kind.depth or kind.scalar is str
    }
    if not sized:
        return "the largest argument"
    if len(sized) == 1 and all(kind.depth + (kind.scalar is str) == 1 for kind in sized.values()):
        return f"len({next(iter(sized))})"
    return f"the count of numbers and characters in {', '.join(sized)}"


def _growth(profile: Profile) -> str:
    def words(growth: Growth) -> str:
        return growth.name if growth.name in ("constant", "exponential") else f"about {growth.name}"

    if profile.growth:
        theirs = profile.reference_growth
        comparison = f" The reference: {words(theirs)}." if theirs else ""
        return f"Growth: {words(profile.growth)}.{comparison}"
    measured = [p for p in profile.points if finished(p.attempt) and p.attempt.seconds >= FLOOR]
    if len(measured) >= 3:
        return "Growth: cannot tell. The times follow no one curve."
    if profile.is_measured:
        return "Growth: cannot tell. It is too fast to measure at nearly every size."
    return "Growth: cannot tell. It finished too few of the inputs."


def _long(seconds: float) -> str:
    if seconds > 1000 * _UNITS[0][1]:
        return "over 1,000 years"
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return f"about {seconds / length:.0f} {unit}"
    return f"about {seconds:.0f} s" if seconds >= 10 else f"about {seconds:.2g} s"


def _table(points: list[Point], console: Console) -> list[str]:
    def figures(outcome: Outcome | None) -> list[str]:
        if outcome and finished(outcome):
            return [duration(outcome.seconds), f"{outcome.peak / MB:.1f} MB"]
        return ["stopped" if outcome else "", ""]

    rows = [["n", "time", "memory", "reference", "memory"]]
    rows += [[f"{p.size:,}", *figures(p.attempt), *figures(p.reference)] for p in points]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    shown = [0, 1, 2, 3, 4] if sum(widths) <= console.width else [0, 1, 3]
    if not any(point.reference for point in points):
        shown = [0, 1, 2]
    lines = ["".join(row[column].rjust(widths[column]) for column in shown) for row in rows]
    return [console.dim(lines[0]), *lines[1:]]


def _plots(points: list[Point], console: Console) -> list[str]:
    sides: dict[str, list[tuple[int, Outcome | None]]] = {
        "*": [(p.size, p.attempt) for p in points],
        "o": [(p.size, p.reference) for p in points],
    }
    done = {
        mark: [(size, each) for size, each in side if size and each and finished(each)]
        for mark, side in sides.items()
    }
    if len(done["*"]) < 2:
        return []
    room = min(console.width, _PLOT_WIDTH)
    times = {mark: [(n, max(each.seconds, 1e-5)) for n, each in done[mark]] for mark in done}
    peaks = {mark: [(n, max(each.peak / MB, 1)) for n, each in done[mark]] for mark in done}
    left = plot("time", times, duration, room)
    right = plot("memory", peaks, lambda megabytes: f"{megabytes:.0f} MB", room)
    lines = [*left, "", *right]
    if console.width >= 2 * room:
        lines = [one + other for one, other in zip(left, right, strict=True)]
    return [*lines, console.dim("  * yours" + "   o reference" * bool(done["o"])), ""]


def profile_document(profile: Profile, limit: float) -> Json:
    def figures(outcome: Outcome | None) -> Json | None:
        if not (outcome and finished(outcome)):
            return None
        return {
            "time_ms": round(outcome.seconds * 1000, 3),
            "memory_mb": round(outcome.peak / MB, 1),
        }

    return {
        "family": profile.family,
        "points": [
            {"n": p.size, "attempt": figures(p.attempt), "reference": figures(p.reference)}
            for p in profile.points
        ],
        "growth": profile.growth and profile.growth.name,
        "reference_growth": profile.reference_growth and profile.reference_growth.name,
        "largest_n": profile.largest,
        "seconds_at_largest": profile.seconds_at_largest,
        "projected": not profile.is_measured,
        "time_limit": limit,
        "hot_lines": [each._asdict() for each in profile.hot_lines],
        "failure": failure_document(profile.failure),
    }
