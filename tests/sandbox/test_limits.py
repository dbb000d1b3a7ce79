"""What counts toward time, memory and output, and what does not."""

import os
import sys

import pytest

from tests.folder import DOUBLE, interpreter

BURN = """
import time

def solution(seconds):
    while time.process_time() < seconds:
        pass
    return 1
"""


def cases(*inputs, expected=1):
    return {"cases": [{"input": [each], "expected": expected} for each in inputs]}


@pytest.mark.sweep
def test_a_slow_interpreter_start_is_not_counted(either_way):
    slow = either_way.write("slow", f'#!/bin/sh\nsleep 1\nexec "{sys.executable}" "$@"\n')
    slow.chmod(0o755)
    either_way.problem()
    assert either_way.verdicts("--python", "./slow", "--time-limit", 0.5) == ["AC"]


@pytest.mark.sweep
def test_sending_the_input_and_the_answer_is_not_counted(folder):
    numbers = list(range(1_000_000))
    folder.problem(cases(numbers, expected=numbers), "def solution(xs):\n    return xs\n")
    assert folder.verdicts("--time-limit", 0.05) == ["AC"]


def test_loading_the_file_is_counted(folder):
    folder.problem(solution="import time\ntime.sleep(0.2)\nsolution = lambda n: 42\n")
    (case,) = folder.cases()
    assert case["verdict"] == "AC"
    assert case["time_ms"] > 100


@pytest.mark.sweep
def test_a_case_has_its_own_limits_and_a_flag_replaces_them(folder):
    folder.problem(
        """
        limits: {time: 100ms}
        cases:
          - {input: [0.3], expected: 1}
          - {input: [0.3], expected: 1, limits: {time: 5s}}
        """,
        "import time\nsolution = lambda seconds: time.sleep(seconds) or 1\n",
    )
    assert folder.verdicts("--run-all") == ["TLE", "AC"]
    assert folder.verdicts("--time-limit", 5) == ["AC", "AC"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to share one core")
@pytest.mark.sweep
def test_crowding_one_core_gives_the_verdicts_of_a_serial_run(folder):
    folder.problem(cases(*[0.2] * 6, 10.0), BURN)
    core = {min(os.sched_getaffinity(0))}
    verdicts = folder.verdicts(
        "-j", 7, "--time-limit", 0.6, preexec_fn=lambda: os.sched_setaffinity(0, core)
    )
    assert verdicts == ["AC"] * 6 + ["TLE"]


@pytest.mark.sweep
def test_many_workers_do_not_run_into_each_others_descriptors(folder):
    folder.problem(cases(*range(24)), "import time\nsolution = lambda n: time.sleep(1) or 1\n")
    assert folder.verdicts("-j", 24) == ["AC"] * 24


@pytest.mark.sweep
def test_a_case_slowed_by_company_is_judged_again_alone(folder):
    source = f"""
        import fcntl, time

        def solution(n):
            with open({str(folder.write("lock", ""))!r}) as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                time.sleep(0.4)
            return 1
        """
    folder.problem(cases(1, 2, 3, 4), source)
    assert folder.verdicts("-j", 4, "--time-limit", 1, "--no-sandbox") == ["AC"] * 4


def test_cases_really_run_side_by_side(folder):
    source = f"""
        import os, time

        def solution(n):
            os.mkdir({str(folder.path)!r} + f"/here{{n}}")
            for _ in range(900):
                if os.path.exists({str(folder.path)!r} + f"/here{{1 - n}}"):
                    return 1
                time.sleep(0.01)
        """
    folder.problem(cases(0, 1), source)
    assert folder.verdicts("-j", 2, "--no-sandbox") == ["AC", "AC"]


def test_memory_is_the_solutions_own_peak_whatever_the_judge_holds(either_way):
    problem = cases(0, 50)
    problem["cases"].append({"name": "ballast", "input": [1], "expected": 1})
    either_way.problem(problem, "def solution(n):\n    len(b'x' * n * 2**20)\n    return 1\n")
    ballast = "import sys; held = b'x' * 300 * 2**20 if 'run' in sys.orig_argv else None"
    either_way.environment["PYTHONPATH"] = str(
        either_way.write("x/sitecustomize.py", ballast).parent
    )
    small, large, after = (case["memory_mb"] for case in either_way.cases("-j", 1))
    assert max(small, after) < 30
    assert 45 < large - small < 55


def test_memory_is_enforced_while_the_solution_runs(folder):
    source = "import time\ndef solution(n):\n    held = b'x' * 2**27\n    time.sleep(20)\n"
    folder.problem(solution=source + "    print('not stopped')\n")
    (case,) = folder.cases("--memory-limit", 64, "--time-limit", 600)
    assert (case["verdict"], case["output"]) == ("MLE", "")


def test_writing_out_the_answer_does_not_count_as_memory(folder):
    folder.problem(solution="solution = lambda n: ['x' * 1000] * 30_000\n")
    assert folder.judge("run", "--memory-limit", 40, status=1).stdout.count("WA") == 2


def test_prints_survive_a_timeout(folder):
    folder.problem(solution="def solution(n):\n    print('got here')\n    sum(range(10**9))\n")
    assert folder.cases("--time-limit", 0.2)[0]["output"] == "got here\n"


def test_long_output_keeps_its_start_and_its_end(folder):
    source = "def solution(n):\n    for i in range(99999): print(i)\n    print(end='end')\n"
    folder.problem(solution=source)
    output = folder.cases()[0]["output"]
    assert output.startswith("0\n1\n")
    assert output.endswith("99998\nend")
    assert "bytes left out" in output


def test_integers_of_over_4300_digits_cross_both_ways(folder):
    text = f"cases:\n  - input: [{'9' * 5000}]\n    expected: 1{'0' * 5000}\n"
    folder.problem(text, "solution = lambda n: int(str(n + 1))\n")
    folder.judge("run", status=0)
    folder.problem(text, "solution = lambda n: n\n")
    assert "(5,000 digits)" in folder.judge("run", status=1).stdout
    assert "9" * 5000 in folder.judge("run", "--json", status=1).stdout


def test_set_order_is_the_same_on_every_run(folder):
    folder.environment["PYTHONHASHSEED"] = "random"
    folder.problem(solution="solution = lambda n: hash('text')\n")
    assert folder.cases()[0]["actual"] == folder.cases()[0]["actual"]


def test_a_low_hard_limit_on_the_stack_does_not_stop_deep_recursion(folder):
    import resource

    folder.problem(solution=DEEP)
    low = (2**23, 2**23)
    verdicts = folder.verdicts(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, low))
    assert verdicts == ["AC"]


DEEP = """
import functools, sys

assert sys.getrecursionlimit() == 1000
sys.setrecursionlimit(10**7)

@functools.lru_cache(maxsize=None)
def depth(n):
    return 1 + max(map(depth, [n - 1])) if n else 0

def solution(n):
    print("%d.%d" % sys.version_info[:2])
    return depth(100_000) - 100_000 + 42
"""


@pytest.mark.parametrize("version", ["3.8", "3.9", "3.10", "3.11", "3.12", "3.13"])
@pytest.mark.sweep
def test_deep_recursion_works_on_every_interpreter(either_way, version):
    python = interpreter(version) or pytest.skip(f"Python {version} is not installed")
    either_way.problem(DOUBLE, DEEP)
    (case,) = either_way.cases("--python", python)
    assert (case["verdict"], case["output"]) == ("AC", f"{version}\n")


def test_an_old_interpreter_is_refused_by_version(folder):
    python = interpreter("3.7") or pytest.skip("Python 3.7 is not installed")
    folder.problem()
    assert "3.8 or later" in folder.cases("--python", python, status=3)[0]["message"]


def test_a_program_that_is_not_python_is_the_judges_error(either_way):
    either_way.problem()
    assert either_way.verdicts("--python", "false", status=3) == ["JE"]
    assert "not a program" in either_way.judge("run", "--python", "nowhere", status=2).stderr
