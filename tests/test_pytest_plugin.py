import os
import re
import subprocess
import sys

import pytest

from tests.folder import DOUBLE
from tests.largest import RIGHT, WITH_STRICT


def outcomes(folder, *arguments):
    """Runs pytest with only this plugin, and returns its output and each test's outcome."""
    command = [sys.executable, "-m", "pytest", "-p", "judge.pytest_plugin", "-rA", *arguments]
    environment = folder.environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment = {key: value for key, value in environment.items() if "XDIST" not in key}
    environment["TMPDIR"] = os.fspath(folder.path.parent)
    said = subprocess.run(
        command, cwd=folder.path, env=environment, capture_output=True, encoding="utf-8"
    ).stdout
    found = re.findall(r"(?m)^(PASSED|FAILED|XFAIL|ERROR) (.*?)(?: - .*)?$", said)
    return said, {name: outcome for outcome, name in found}


def test_each_solution_and_case_is_an_item_and_a_failure_explains_itself(folder):
    folder.problem(DOUBLE + "  - {name: 영, input: [0], expected: 0}\n")
    folder.problem("cases: [", name="bad")
    folder.write("practice/p.py", "solution = lambda n: n")
    folder.write("pytest.ini", "[pytest]\ntestpaths = tests")
    folder.write("tests/test_own.py", "def test_own(): assert True")
    said, found = outcomes(folder, "--judge")
    assert found == {
        "practice/p.py::case 1": "FAILED",
        "practice/p.py::영": "PASSED",
        "solutions/bad.py::problem": "FAILED",
        "solutions/p.py::case 1": "PASSED",
        "solutions/p.py::영": "PASSED",
        "tests/test_own.py::test_own": "PASSED",
    }
    assert "expected 42, got 21\n  n         21" in said
    assert "cases/bad.yaml:" in said
    assert "Traceback" not in said
    assert list(outcomes(folder, "--judge", "--lf", "-k", "case")[1]) == ["practice/p.py::case 1"]


def test_hidden_tests_come_with_their_flag_and_a_named_file_is_not_imported(folder):
    folder.problem(WITH_STRICT, RIGHT)
    folder.write(
        "practice/p.py", "assert 'pytest' not in __import__('sys').modules\nsolution = lambda xs: 3"
    )
    said, found = outcomes(folder, "--judge-hidden", "practice/p.py")
    assert found == {
        "practice/p.py::case 1": "PASSED",
        "practice/p.py::hidden small": "FAILED",
        "practice/p.py::strict longest": "XFAIL",
    }
    assert "WA  counter-example" in said


def test_without_the_flag_it_collects_and_loads_nothing(folder):
    folder.problem()
    loaded = "[name for name in __import__('sys').modules if name.startswith('judge.')]"
    folder.write(
        "test_own.py",
        f"def test_own(): assert {loaded} == ['judge.version', 'judge.pytest_plugin']",
    )
    assert outcomes(folder)[1] == {"test_own.py::test_own": "PASSED"}


@pytest.mark.sweep
def test_xdist_shares_out_the_items(folder):
    folder.problem(DOUBLE + "  - {input: [0], expected: 1}\n")
    _, found = outcomes(folder, "--judge", "-p", "xdist.plugin", "-n", "2")
    assert found == {"solutions/p.py::case 1": "PASSED", "solutions/p.py::case 2": "FAILED"}
