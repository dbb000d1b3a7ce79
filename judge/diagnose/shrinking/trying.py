"""Runs the shrinker's candidates, and remembers what came of them."""

import math
import time
from collections.abc import Callable
from contextlib import closing

from judge.diagnose.cross_check import CrossCheck, Trial
from judge.diagnose.shrinking.shrinker import Grouping
from judge.generating.space import Sample
from judge.grading.verdicts import Result, Verdict
from judge.kinds.registry import kind_of
from judge.languages.language import Mode
from judge.languages.replies import Fault
from judge.messages.base import Message
from judge.messages.diagnosing import Shrinking

#: Shrinking a timeout waits out a limit at each step, so it uses this short one.
_TIMEOUT_PROBE = 0.1
#: A failure in a shared process is confirmed, so that it can be shown, after this many seconds.
_SECONDS_BETWEEN_SHOWINGS = 0.7
#: The first few inputs that shared processes left unanswered may be why, so are not shared again.
_LEFT_OUT = 6
#: Where a start is slow, no more than this many of a group's unanswered inputs get a process each.
_MOST_UNANSWERED = 8


def _crashed_in_recursion(result: Result) -> bool:
    """Such a crash may come sooner in a shared process, which has a smaller stack."""
    ending = result.outcome.ending
    return isinstance(ending, Fault) and ending.shows_recursion


class Tries:
    """Tells which inputs fail in the same way as the first one."""

    def __init__(
        self,
        check: CrossCheck,
        failed: Trial,
        progress: Callable[[Message], None],
        show: Callable[[Result], None],
    ) -> None:
        #: The simplest input that has failed in a process of its own.
        self.confirmed = failed
        #: The sizes of the inputs that passed, and of those that failed in any way.
        self.passed_sizes: list[int] = []
        self.failed_sizes: list[int] = []
        #: If so, the search moves on from a failure in a shared process without confirming it.
        self.is_trusting = check.attempt.can_batch and not _crashed_in_recursion(failed.result)
        #: After this `time.monotonic()`, the rest of a group is not tried.
        self.deadline = math.inf
        self._check, self._failed, self._progress, self._show = check, failed, progress, show
        self._kind = kind_of(check.problem)
        self._bulk = self._kind.bulk(failed.sample.arguments)
        self._confirmed_at = time.monotonic()
        # A candidate that hangs is some other failure, and not worth a long wait.
        self._seconds = 0.5 + 5 * failed.result.outcome.seconds
        if failed.result.verdict is Verdict.TLE:
            self._seconds = _TIMEOUT_PROBE
        would_show = failed.result.verdict in (Verdict.WA, Verdict.RE) and not check.is_alone
        can_share = self._kind.mode is Mode.CALL and check.attempt.keeps_calls_apart
        self.grouping = Grouping(self._failing_among, takes_edits=check.attempt.can_batch)
        self.grouping.works = would_show and can_share

    def still_fails(self, sample: Sample) -> bool:
        """Tries an input in a process of its own."""
        return self._first_to_fail([sample]) is not None

    def _first_to_fail(self, samples: list[Sample]) -> Sample | None:
        with closing(self._check.one_by_one((each, self._seconds) for each in samples)) as trials:
            for trial in trials:
                self._count(trial)
                if self._is_alike(trial) and trial.failure_kind == self._failed.failure_kind:
                    self.confirmed, self._confirmed_at = trial, time.monotonic()
                    self._bulk = self._kind.bulk(trial.sample.arguments)
                    self._show(trial.result)
                    return trial.sample
                if time.monotonic() > self.deadline:
                    break
        return None

    def _failing_among(self, samples: list[Sample]) -> list[Sample]:
        shared = self._shared_trials(samples)
        suspects = [at for at in sorted(shared) if self._is_alike(shared[at])]
        for at in shared.keys() - suspects:
            self._count(shared[at])
        is_due = time.monotonic() > self._confirmed_at + _SECONDS_BETWEEN_SHOWINGS
        trusted = suspects[0] if suspects and self.is_trusting and not is_due else len(samples)
        most = _MOST_UNANSWERED if shared and self.grouping.takes_edits else None
        unanswered = [at for at in range(trusted) if at not in shared][:most]
        unsure = [samples[at] for at in range(trusted) if at in suspects or at in unanswered]
        if first := self._first_to_fail(unsure):
            trusted = next(at for at, each in enumerate(samples) if each is first)
        if trusted == len(samples):
            return []
        self._bulk = self._kind.bulk(samples[trusted].arguments)
        return [samples[trusted], *(samples[at] for at in suspects if at > trusted)]

    def _shared_trials(self, samples: list[Sample]) -> dict[int, Trial]:
        """Returns trials by index. An input that ends a process early costs the rest no more."""
        shared = self._check.shared_trials(samples)
        rest = [at for at in range(len(samples)) if at not in shared][_LEFT_OUT:]
        if len(rest) > _LEFT_OUT and time.monotonic() < self.deadline:
            again = self._check.shared_trials([samples[at] for at in rest])
            shared |= {rest[at]: trial for at, trial in again.items()}
            self.grouping.works = bool(shared)
        return shared

    def _is_alike(self, trial: Trial) -> bool:
        """Compares all that a shared process can tell, which does not say how a call crashed."""
        ours, first = trial.result, self._failed.result
        is_as_severe = self._kind.severity(ours.difference) >= self._kind.severity(first.difference)
        return trial.is_failure and ours.verdict is first.verdict and is_as_severe

    def _count(self, trial: Trial) -> None:
        self._progress(Shrinking(self._bulk))
        if trial.is_answered:
            sizes = self.failed_sizes if trial.is_failure else self.passed_sizes
            sizes.append(self._kind.size_of(trial.sample.arguments))
