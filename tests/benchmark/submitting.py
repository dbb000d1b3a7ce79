"""judge submit, warm, against the time that the reference itself takes on the same inputs."""

import runpy
import statistics
import time

from judge.kinds.registry import read_problem
from tests.benchmark.timing import JUDGE, medians, row, seconds
from tests.folder import ROOT, cached_tests
from tests.library.proofs import FOUNDING, PROGRAMS


def inside_solution(path, folder):
    inputs = [case[0] for test in cached_tests(folder, path.stem).values() for case in test]
    inputs += [case.arguments for case in read_problem(ROOT / f"cases/{path.stem}.yaml").cases]
    solution, began = runpy.run_path(path)["solution"], time.perf_counter()
    for arguments in inputs:
        solution(*arguments)
    return time.perf_counter() - began


def measure(folder):
    for path in (ROOT / f"solutions/{name}.py" for name in FOUNDING):
        command = [*JUDGE, "submit", path]
        seconds(command, folder)
        allowance = 1.3 * inside_solution(path, folder) + 0.5
        row(f"submit {path.stem} / allowance", *medians([command], folder, 7), allowance, 1)


def measure_library(folder):
    """Submits every sixth reference twice: the first time makes the hidden tests."""
    firsts, warm = {}, {}
    for name in PROGRAMS[::6]:
        firsts[name], warm[name] = (seconds([*JUDGE, "submit", name], folder) for _ in range(2))
    row("median warm submit / 3 s", statistics.median(warm.values()), 3, 1)
    for label, pick in (("median", statistics.median_low), ("worst", max)):
        _, name = pick([(firsts[name] - warm[name], name) for name in firsts])
        row(f"first submit, {label} / warm + 1 s", firsts[name], warm[name] + 1, 1)
    over = sum(firsts[name] > warm[name] + 1 for name in firsts)
    print(f"  {over} of {len(firsts)} first submissions took over warm + 1 s")
    for kind, times in (("warm", warm), ("first", firsts)):
        slowest = sorted(times, key=times.get)[::-1][:5]
        print(f"  {kind}: median {statistics.median(times.values()):.1f} s; slowest", end=" ")
        print(", ".join(f"{name} {times[name]:.1f} s" for name in slowest))
