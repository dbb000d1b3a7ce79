"""judge stress: the wait for a counter-example, and the rate of tries."""

import math
import statistics
import subprocess
import time

from tests.benchmark.running import write_problem
from tests.benchmark.timing import JUDGE, medians, row
from tests.library.proofs import PROGRAMS, small_mistakes

TINY = "constraints:\n  - 1 <= len(xs) <= 8\n  - 0 <= xs[i] <= 1000\n"


def measure(folder):
    mistakes, waits = small_mistakes(PROGRAMS)[::15], []
    for each in mistakes:
        began = time.perf_counter()
        command = [*JUDGE, "stress", each.path, "-p", each.problem, "--seed", "1"]
        is_found = subprocess.run(command, cwd=folder, capture_output=True).returncode == 1
        waits.append(time.perf_counter() - began if is_found else math.inf)
    row("median wait for a counter-example / 2 s", statistics.median(waits), 2, 1)
    print(f"  {len(waits) - waits.count(math.inf)} of {len(waits)} mistakes were found")
    run = write_problem(folder, "tiny", [[number, 1] for number in range(1000)])
    write_problem(folder, "open", [[1]])
    path = folder / "cases/open.yaml"
    path.write_text(TINY + path.read_text())
    stress = [*JUDGE, "stress", "open", "--seed", "1", "--tries", "1000"]
    row("1,000 tries / 1,000 tiny cases", *medians([stress, run], folder, 3), 3)
