"""How long other programs have kept a job off the processors."""

from judge.sandbox.probes import ThreadTimes


class QueueClock:
    """Follows the thread that has run the most, whose waits are the ones that delay the job.

    That is not always the first thread: a JVM works in another, and a compiler in a child.
    """

    def __init__(self) -> None:
        self.seconds = 0.0
        self._of_ended_workers = 0.0
        self._worker: str | None = None
        self._first_seen: dict[str, ThreadTimes] = {}
        self._spent: dict[str, ThreadTimes] = {}

    def note(self, threads: dict[str, ThreadTimes]) -> None:
        if self._worker not in threads:  # The next one's waits cannot overlap those counted.
            self._of_ended_workers, self._first_seen, self._spent = self.seconds, {}, {}
        for thread, now in threads.items():
            first = self._first_seen.setdefault(thread, now)
            self._spent[thread] = ThreadTimes(now.ran - first.ran, now.queued - first.queued)
        if not self._spent:
            return
        self._worker, worker = max(self._spent.items(), key=lambda item: item[1].ran)
        # It may have been waiting for the job's own threads, for as long as they ran.
        own_doing = sum(each.ran for each in self._spent.values()) - worker.ran
        self.seconds = self._of_ended_workers + max(0.0, worker.queued - own_doing)
