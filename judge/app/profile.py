"""Measures how a solution's time and memory grow, and where the time goes."""

from dataclasses import dataclass
from functools import partial

from judge.app.context import Context
from judge.app.events import Events
from judge.app.exam_rules import Secrets
from judge.app.progress import with_progress
from judge.app.status import Status, status_of
from judge.app.stress import InputsChosen
from judge.app.subject import Subject, began, find_subject, reference_if_runnable
from judge.diagnose.profile import Profile, Profiler
from judge.generating.spaces import space_of
from judge.grading.selection import overridden
from judge.messages.sql import NoGrowthForSql
from judge.problems.model import Limits


@dataclass(frozen=True, kw_only=True)
class ProfileRequest:
    target: str
    problem: str | None = None
    #: The kind of input. By default, the one on which the solution is slowest.
    family: str | None = None
    seed: int = 0
    time_limit: float | None = None
    memory_limit: float | None = None
    #: Makes a problem mean its reference, even if it has an attempt.
    wants_reference: bool = False


@dataclass(frozen=True, kw_only=True)
class ProfileReport:
    subject: Subject
    profile: Profile
    limits: Limits

    @property
    def status(self) -> Status:
        return status_of(self.profile.failure) if self.profile.failure else Status.PASSED


def profile(context: Context, request: ProfileRequest) -> Events[ProfileReport]:
    subject = find_subject(context, request.target, request.problem, request.wants_reference)
    Secrets(context).guard(subject.solution.path, entry=subject.entry)
    if subject.problem.signature.schema:
        raise NoGrowthForSql()
    space = space_of(subject.problem)
    if request.family:
        space.require_family(request.family)
    yield began(context, subject)
    yield InputsChosen(space)

    limits = overridden(subject.problem.limits, request.time_limit, request.memory_limit)
    reference = reference_if_runnable(context, subject.entry)
    other = None if reference == subject.solution else reference
    profiler = partial(Profiler, space, subject.solution, other, context.runner, limits)
    measured = yield from with_progress(
        context, lambda progress: profiler(progress, request.seed).profile(request.family)
    )
    return ProfileReport(subject=subject, profile=measured, limits=limits)
