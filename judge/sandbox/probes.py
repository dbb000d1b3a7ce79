"""Looks at running processes from outside. psutil is loaded late: most jobs end before a look."""

from contextlib import suppress

#: The environment variable by which a job's descendants can be found, whoever their parent is.
MARKER = "JUDGE_SANDBOX"


def resident_bytes(pid: int) -> int:
    import psutil

    try:
        return int(psutil.Process(pid).memory_info().rss)
    except psutil.Error:
        return 0


def family_bytes(pid: int) -> int:
    """The memory of a process with its descendants, counting shared pages once; 0 without any."""
    import psutil

    try:
        root = psutil.Process(pid)
        descendants = root.children(recursive=True)
    except psutil.Error:
        return 0
    total = 0
    for process in [root, *descendants] if descendants else []:
        with suppress(psutil.Error):
            usage = process.memory_full_info()
            total += getattr(usage, "pss", usage.uss)
    return total


def queued_seconds(pid: int) -> float:
    """How long a process has been ready to run while others had the processors. Linux only."""
    try:
        with open(f"/proc/{pid}/schedstat", "rb") as statistics:
            return int(statistics.read().split()[1]) / 1e9
    except (OSError, IndexError):
        return 0.0


def kill_marked(mark: str) -> None:
    """Kills every process that inherited `mark`, for when no launcher is left to do it."""
    import psutil

    killed: set[int] = set()
    while True:
        already = len(killed)
        for pid in set(psutil.pids()) - killed:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.environ().get(MARKER) == mark:
                    process.kill()
                    killed.add(pid)
        if len(killed) == already:
            return
