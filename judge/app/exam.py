"""Starts a timed mock test."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass

from judge.app.browse import Filter, list_problems
from judge.app.context import Context
from judge.app.events import Event, Events
from judge.app.exam_results import ExamReport, exam_status
from judge.app.papers import FoundPaper, find_problems
from judge.app.start import AttemptReady, make_attempt
from judge.messages import exams as say
from judge.messages.base import Message
from judge.practice import exam as exams
from judge.practice.exam import Exam
from judge.practice.papers import paper_called
from judge.practice.standing import Standing
from judge.workspace.shelf import Entry

DEFAULT_COUNT, DEFAULT_SECONDS, MOST_SECONDS = 3, 2 * 3600, 24 * 3600


@dataclass(frozen=True, kw_only=True)
class ExamRequest:
    """Names problems, or a paper, or else says how to pick some."""

    seconds: float | None = None
    problems: Sequence[str] = ()
    paper: str | None = None
    count: int | None = None
    levels: Sequence[int] = ()
    tags: Sequence[str] = ()
    #: Of the starters.
    language: str | None = None


class ExamBegan(Event):
    seconds: float
    attempts: list[AttemptReady]


def start_exam(context: Context, request: ExamRequest) -> Events[ExamReport]:
    """Chooses the problems, starts the clock, and makes a starter for each in the exam's folder."""
    is_picked = any((request.count, request.levels, request.tags))
    if is_picked + bool(request.problems) + (request.paper is not None) > 1:
        raise say.ExamChosenTwice()
    if context.exam and context.exam.is_running(time.time()):
        raise say.ExamAlreadyOpen()
    seconds, paper = request.seconds, None
    notices: list[Message] = []
    if request.paper is not None:
        found = find_problems(context, paper_called(request.paper))
        entries, seconds, paper = found.entries, seconds or found.paper.seconds, found.paper.name
        notices = _gaps_in(found) + [say.PaperLengthUnknown()] * (not seconds)
    else:
        named = list(dict.fromkeys(map(context.catalog.find, request.problems)))
        entries = named or (yield from _pick(context, request))
    for problem in map(context.problem, entries):
        if not problem.cases:
            raise problem.no_cases_error()

    exam = Exam(
        id=0,
        problems=[each.name for each in entries],
        keys=[each.key for each in entries],
        started=time.time(),
        seconds=seconds or DEFAULT_SECONDS,
        finished=None,
        paper=paper,
        # An SQL problem has one language anyway.
        language="python" if request.language in (None, "mysql") else request.language,
    )
    context.exam = exams.start_exam(context.catalog.make_workspace(), exam)
    attempts = [make_attempt(context, each) for each in entries]
    yield from notices
    yield ExamBegan(exam.seconds, attempts)
    return exam_status(context)


def _gaps_in(found: FoundPaper) -> list[Message]:
    count, paper = len(found.entries), found.paper
    if not paper.is_counted:
        return [say.PaperNotCounted(count)]
    return [say.PaperLacksProblems(count, len(paper.ids), found.missing)] if found.missing else []


def _pick(context: Context, request: ExamRequest) -> Events[list[Entry]]:
    """Picks problems at random, unsolved ones first, and returns them from easiest to hardest."""
    listing = list_problems(context, Filter(levels=request.levels, tags=request.tags))
    yield from listing.errors
    fitting = [each for each in listing.problems if each.problem.case_count]
    if request.language == "mysql":
        fitting = [each for each in fitting if each.problem.style == "sql"]
    elif "sql" not in map(str.lower, request.tags):  # MySQL may not even be installed.
        fitting = [each for each in fitting if each.problem.style != "sql"]
    count = request.count or max(1, min(len(fitting), DEFAULT_COUNT))
    if len(fitting) < count:
        raise say.TooFewProblems(len(fitting), count)
    random.Random().shuffle(fitting)
    fitting.sort(key=lambda each: each.standing in (Standing.SOLVED, Standing.EXAMPLES_PASSED))
    return [each.entry for each in sorted(fitting[:count], key=lambda e: e.problem.level or 0)]
