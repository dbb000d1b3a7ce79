"""Watches one running job, and kills it from outside when it passes a limit."""

import time
from threading import Event

from judge.messages.sandbox import JobCancelled
from judge.sandbox import probes, scratch
from judge.sandbox.exchange import Reply
from judge.sandbox.launcher import MOST_PROCESSES
from judge.sandbox.model import OUTPUT_LIMIT, Breach, Exit, Guard, Job, Measurements, SandboxError
from judge.sandbox.queue_clock import QueueClock
from judge.sandbox.spawner import Spawner

# All in seconds.
_FIRST_POLL = 0.03
_POLL_INTERVAL = 0.01
_FAMILY_INTERVAL = 0.2  # Finding descendants is slow, on macOS above all.
_TRANSFER_ALLOWANCE = 30.0  # For each of starting up and sending the reply.
#: Time spent waiting for a processor is not charged to the job, up to this many times its limit.
#: The cap makes sure that every job ends.
_MOST_QUEUE_MULTIPLE = 9
#: Reading a JVM's thread times takes a millisecond, so they are read again only after this fraction
#: of the job's time so far.
_QUEUE_ERROR = 0.02


def _deadline(limit: float) -> float:
    """Returns when to kill a job: a little past its limit, to show whether it was close."""
    return limit + 0.02 + min(limit / 20, 0.1)


class Supervisor:
    def __init__(self, spawner: Spawner, job: Job, cancelled: Event) -> None:
        self._spawner = spawner
        self._exchange = spawner.exchange
        self._job = job
        self._cancelled = cancelled
        self._launched = self._ended = self._family_seen = self._queue_seen = time.monotonic()
        self._started: float | None = None
        self._stopped: float | None = None
        self._queue = QueueClock()
        self._peak = 0
        self._stuck = False
        self._blocked: Guard | None = None
        self._family_pids: list[int] = []

    def run(self) -> Measurements:
        self._exchange.begin(self._job.request)
        self._spawner.start(self._job.seconds)
        try:
            ending = self._spawner.wait(_FIRST_POLL)
            while ending is None and self._may_continue():
                ending = self._spawner.wait(_POLL_INTERVAL)
        except BaseException:
            self._spawner.kill()
            raise
        self._ended = time.monotonic()
        if ending is None and self._job.program.dump_seconds and self._wants_stack():
            self._spawner.request_stack()
            ending = self._spawner.wait(self._job.program.dump_seconds)
        return self._measure(ending or self._spawner.kill())

    def _wants_stack(self) -> bool:
        ignored = {Breach.TIME} if self._job.is_short_try else set()
        return bool(self._blocked or self._breaches(self._exchange.reply()) - ignored)

    def _may_continue(self) -> bool:
        if self._cancelled.is_set():
            raise SandboxError(JobCancelled())
        # The clock is read before the marks, so that a slow check cannot make a finished job late.
        now = time.monotonic()
        marks = self._exchange.reply()
        if self._spawner.confinement and self._is_blocked():
            return False
        if not marks.started:
            if now - self._launched > _TRANSFER_ALLOWANCE:
                return False
        elif marks.seconds is None:
            self._measure_queueing(now)
            if self._own_seconds(now) > _deadline(self._job.seconds):
                return False
        else:
            self._stopped = self._stopped or now  # The time in the mark is from another clock.
            self._stuck = now - self._stopped > _TRANSFER_ALLOWANCE
            return not self._stuck
        self._measure_memory(now)
        return self._peak <= self._job.memory and self._exchange.output_size() <= OUTPUT_LIMIT

    def _is_blocked(self) -> bool:
        written = sum(map(probes.written_bytes, self._family_pids or [self._spawner.pid]))
        limit = self._job.program.disk_limit
        if written > limit or scratch.is_overfull(self._exchange.scratch, limit):
            self._blocked = Guard.DISK
        elif len(self._family_pids) > MOST_PROCESSES + 1:
            self._blocked = Guard.PROCESSES
        else:
            self._blocked = self._exchange.blocked()
        return self._blocked is not None

    def _measure_queueing(self, now: float) -> None:
        if self._started and now - self._queue_seen < _QUEUE_ERROR * self._own_seconds(now):
            return
        self._queue_seen = now
        self._queue.update(probes.thread_times(self._family_pids or [self._spawner.pid]))
        self._started = self._started or time.monotonic()

    def _queued_seconds(self) -> float:
        return min(self._queue.seconds, _MOST_QUEUE_MULTIPLE * self._job.seconds)

    def _measure_memory(self, now: float) -> None:
        resident = self._spawner.resident_bytes()
        if now - self._family_seen > _FAMILY_INTERVAL:
            self._family_seen, self._family_pids = now, self._spawner.family()
            if self._family_pids not in ([], [self._spawner.pid]):
                resident = max(resident, probes.joint_bytes(self._family_pids))
        if self._exchange.reply().seconds is None:  # Writing the reply is not the job's own work.
            self._peak = max(self._peak, resident)

    def _own_seconds(self, now: float) -> float:
        return max(0.0, now - (self._started or self._launched) - self._queued_seconds())

    def _seconds(self, marks: Reply) -> float:
        if marks.seconds is not None:
            return max(0.0, marks.seconds - self._queued_seconds())
        return self._own_seconds(self._ended) if self._started else 0.0

    def _breaches(self, marks: Reply) -> frozenset[Breach]:
        passed = {
            Breach.TIME: self._stuck or self._seconds(marks) > self._job.seconds,
            Breach.MEMORY: self._peak > self._job.memory,
            Breach.OUTPUT: self._exchange.output_size() > OUTPUT_LIMIT,
        }
        return frozenset(breach for breach, is_passed in passed.items() if is_passed)

    def _measure(self, ending: Exit) -> Measurements:
        marks = self._exchange.reply(whole=True)
        self._peak = max(self._peak, marks.peak or ending.peak)
        if not self._exchange.is_clean():
            # The next job must not see the files that this one left.
            self._spawner.broken |= not self._job.program.is_persistent
            limit = self._job.program.disk_limit
            if self._spawner.confinement and scratch.is_overfull(self._exchange.scratch, limit):
                self._blocked = self._blocked or Guard.DISK
        return Measurements(
            exit=ending,
            breaches=self._breaches(marks),
            started=marks.started,
            stopped=marks.seconds is not None,
            seconds=self._seconds(marks),
            peak=self._peak,
            output=self._exchange.output_text(),
            reply=marks.rest,
            guards=self._spawner.guards(),
            blocked=self._blocked or self._exchange.blocked(),
            cpu_seconds=marks.cpu_seconds,
        )
