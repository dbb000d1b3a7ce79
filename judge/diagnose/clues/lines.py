"""The clue of a line: a branch that sets the failing inputs apart, or one that no input takes."""

import re
import time
from collections.abc import Iterator
from itertools import zip_longest
from statistics import median_low
from typing import NamedTuple

from judge.diagnose.clues.changed_runs import spread
from judge.diagnose.clues.clue import Clue, ClueKind
from judge.diagnose.clues.evidence import Evidence
from judge.diagnose.clues.quick_runs import quick_results
from judge.diagnose.sanitizing import finding_for
from judge.grading.verdicts import Run, call_for
from judge.languages.language import Mode
from judge.languages.replies import Fault
from judge.languages.tracing import Site, sites_reached
from judge.messages import tracing as say
from judge.messages.columns import clip
from judge.messages.sanitizing import SanitizerStopped
from judge.sandbox.exchange import uncut_start

_MOST_FAILING, _MOST_PASSING = 80, 160
#: Fewer runs than these say too little.
_LEAST_FAILING, _LEAST_PASSING, _LEAST_FOR_NEVER = 4, 10, 20
#: Shares of the runs.
_NEARLY_ALL, _FEW = 0.9, 0.2
_SECONDS = 0.7
#: A branch that does one of these and no more is for debugging, or for an illegal input.
_ONLY_REPORTS = re.compile(
    r"(?:else)?[\s{]*(?:(?:print|console\.|System\.|raise|throw|assert)[^;\n]*[;\s]*)+[\s}]*"
)
#: A condition with one of these may hold only for a large or an illegal input.
_NEEDS_UNUSUAL_INPUT = re.compile(r"\d{3}|\de\d|\*\*|null|None|undefined|require\.main|MAX_")


class _Reach(NamedTuple):
    """The sites that the run on one input reached."""

    sites: frozenset[int]
    bulk: int


def line_clues(evidence: Evidence) -> Iterator[Clue]:
    if finding := finding_for(evidence.failure, evidence.runner):
        yield Clue(ClueKind.LINE, SanitizerStopped(*finding), finding.line)
    attempt, failure = evidence.attempt, evidence.failure
    call, tracer = call_for(evidence.problem, attempt, failure.case), attempt.language.tracer
    marked = tracer and tracer.with_marks(attempt.source, call.mode is Mode.STDIO)
    if not marked or failure.outcome.seconds > _SECONDS or len(evidence.failing) < _LEAST_FAILING:
        return
    failing, passing = _reaches(evidence, marked.source)
    if len(failing) < _LEAST_FAILING:
        return
    ending = failure.outcome.ending
    crash_lines = [each.line for each in ending.frames[-1:]] if isinstance(ending, Fault) else []
    never = _never_taken(marked.sites, failing, passing)
    mostly = _mostly_failing(marked.sites, failing, passing)
    for clues in (each for each in mostly if each.line not in crash_lines), never:
        if clue := next(clues, None):
            yield clue


def _reaches(evidence: Evidence, source: str) -> tuple[list[_Reach], list[_Reach]]:
    """Runs the marked source. Returns the failing runs, the counter-example's first, and the rest.

    Returns no runs if the marks change a verdict, or if the counter-example gave no marks.
    """
    failing = [evidence.failure, *reversed(spread(evidence.failing[1:], _MOST_FAILING))]
    passing = reversed(spread(evidence.passing, _MOST_PASSING))
    mixed = zip_longest(failing, passing)  # In turns and simplest first, as time may run out.
    known = [each for pair in mixed for each in pair if each]
    marked = evidence.attempt._replace(source=source)
    results = {0: evidence.judged_alone(marked, evidence.failure.case)}  # This also compiles it.
    others = Run(evidence.problem, marked, [each.case for each in known[1:]])
    quick = quick_results(others, evidence.runner, time.monotonic() + _SECONDS)
    results |= {at + 1: each for at, each in quick.items()}
    if any(each.passed != known[at].passed for at, each in results.items()):
        return [], []
    reaches = {
        at: _Reach(sites, evidence.bulk(each.case.arguments))
        for at, each in results.items()
        if uncut_start(each.outcome.output) == each.outcome.output
        and (sites := sites_reached(each.outcome.output))
    }
    if 0 not in reaches:
        return [], []
    return (
        [each for at, each in reaches.items() if not known[at].passed],
        [each for at, each in reaches.items() if known[at].passed],
    )


def _count(reaches: list[_Reach], *sites: int) -> int:
    return sum(not each.sites.isdisjoint(sites) for each in reaches)


def _opposite(index: int, site: Site) -> int:
    """Returns the index of a condition's other result."""
    return index + 1 if site.is_true else index - 1


def _code(site: Site) -> str:
    return clip(" ".join(site.condition.split()), 60)


def _mostly_failing(
    sites: list[Site], failing: list[_Reach], passing: list[_Reach]
) -> Iterator[Clue]:
    """Yields the sites that nearly every failing run reaches, and few passing ones, best first."""
    # If only smaller inputs pass, or only by leaving at once, such a site says nothing new.
    usual_bulk = median_low(each.bulk for each in failing)
    comparable = [each for each in passing if each.bulk >= usual_bulk]
    rare = [
        at
        for at in sorted(failing[0].sites)
        if all(_count(runs, at) <= _FEW * len(runs) for runs in (passing, comparable))
    ]
    if len(comparable) < _LEAST_PASSING or 2 * len(rare) > len(failing[0].sites):
        return
    for at in sorted(rare, key=lambda at: (_count(passing, at), not sites[at].condition)):
        site, failed = sites[at], _count(failing, at)
        if failed < _NEARLY_ALL * len(failing):
            continue
        counts = site.line, failed, len(failing), _count(passing, at), len(passing)
        if not site.condition:
            yield Clue(ClueKind.LINE, say.FailuresReach(*counts), site.line)
        elif _count(comparable, _opposite(at, site)):
            sentence = say.FailuresMakeTrue if site.is_true else say.FailuresMakeFalse
            yield Clue(ClueKind.LINE, sentence(*counts, _code(site)), site.line)


def _never_taken(sites: list[Site], failing: list[_Reach], passing: list[_Reach]) -> Iterator[Clue]:
    """Yields the branches that no run takes, although nearly every failing run comes to them."""
    for at, site in enumerate(sites):
        if not site.branch or _count(failing + passing, at) or _may_be_needless(site):
            continue
        other = _opposite(at, site)
        failed, tested = _count(failing, other), _count(failing + passing, other)
        is_in_the_way = other in failing[0].sites and failed >= _NEARLY_ALL * len(failing)
        if is_in_the_way and tested >= _LEAST_FOR_NEVER:
            sentence = say.NeverTrue if site.is_true else say.NeverFalse
            yield Clue(ClueKind.LINE, sentence(site.line, _code(site), tested, failed), site.line)


def _may_be_needless(site: Site) -> bool:
    """Tells whether a right solution could well have this branch, and never take it here."""
    is_guard = not site.is_in_loop and re.match(r"[\s{]*return\b", site.branch)
    is_unusual = _NEEDS_UNUSUAL_INPUT.search(site.condition)
    return bool(is_guard or is_unusual or _ONLY_REPORTS.fullmatch(site.branch[:300]))
