"""Times whole processes, and prints a row for each comparison."""

import statistics
import subprocess
import sys
import time

JUDGE = [sys.executable, "-m", "judge"]


def seconds(command, folder, status=0):
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return time.perf_counter() - began


def medians(commands, folder, rounds):
    """The commands take turns, so that a slow spell of the machine costs them all alike."""
    times = [[seconds(command, folder) for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def row(work, ours, baseline, target, unit="s"):
    ratio = ours / baseline
    miss = "" if ratio <= target else "  MISSED"
    figures = f"{ours:>6.2f} {unit:<2}{baseline:>7.2f} {unit:<2}{ratio:>7.2f}x"
    print(f"{work:<44}{figures}  {target:g}x{miss}", flush=True)
