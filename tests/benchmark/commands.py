"""Each command that runs a solution, in each language, on a solution with one bug."""

import subprocess
import time

from tests.benchmark.timing import JUDGE
from tests.benchmark.waiting import ROBOT, installed

#: The first `run` includes the build.
COMMANDS = ("run", "run", "submit", "why", "trace", "stress", "profile")


def seconds_or_refusal(command, folder):
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode in (0, 1) or "trace" in command, done.stdout + done.stderr
    return "-" if done.returncode == 2 else f"{time.perf_counter() - began:.1f}"


def measure(folder):
    subprocess.run([*JUDGE, "submit", ROBOT], cwd=folder, capture_output=True, check=True)
    print(f"{'seconds':<12}", *(f"{each:>8}" for each in COMMANDS))
    for name, path in [("python", ROBOT), *((name, path) for name, _, path in installed())]:
        before, _, after = path.read_text("utf-8").rpartition("return -1")
        assert before, path
        comment = f"{'#' if path is ROBOT else '//'} {time.time()}"  # So that no build is cached.
        (wrong := folder / path.name).write_text(f"{before}return 0{after}{comment}\n", "utf-8")
        times = [seconds_or_refusal([*JUDGE, each, wrong], folder) for each in COMMANDS]
        print(f"{name:<12}", *(f"{each:>8}" for each in times), flush=True)
