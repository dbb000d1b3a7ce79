"""judge stress: the wait for a counter-example, and the rate of tries."""

import statistics

from tests.benchmark.running import write_problem
from tests.benchmark.timing import JUDGE, medians, row, seconds
from tests.library.proofs import PROGRAMS, small_mistakes

TINY = "constraints:\n  - 1 <= len(xs) <= 8\n  - 0 <= xs[i] <= 1000\n"


def measure(folder):
    waits = [
        seconds([*JUDGE, "stress", each.path, "-p", each.problem, "--seed", "1"], folder, status=1)
        for each in small_mistakes(PROGRAMS)[::5]
    ]
    row("median wait for a counter-example / 2 s", statistics.median(waits), 2, 1)
    run = write_problem(folder, "tiny", [[number, 1] for number in range(1000)])
    write_problem(folder, "open", [[1]])
    path = folder / "cases/open.yaml"
    path.write_text(TINY + path.read_text())
    stress = [*JUDGE, "stress", "open", "--seed", "1", "--tries", "1000"]
    row("1,000 tries / 1,000 tiny cases", *medians([stress, run], folder, 3), 3)
