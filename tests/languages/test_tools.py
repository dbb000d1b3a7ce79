"""Toolchains that are absent, only pretend to be there, or live outside the system's folders."""

import os
import sys

import pytest

from judge.languages.asking import output_of
from judge.languages.batch_files import start
from judge.languages.registry import Languages
from judge.languages.tools import installation
from tests.languages.failing import MOODY
from tests.languages.running import function

NO_JAVA = "The operation couldn’t be completed. Unable to locate a Java Runtime."
NO_XCODE = "xcode-select: note: No developer tools were found, requesting install."
OLD_XCODE = "xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)"


def with_tools_that_say(folder, said):
    folder.environment |= {"PATH": str(folder.path / "bin"), "JAVA_HOME": "", "JUDGE_KOTLINC": ""}
    folder.environment |= {"JUDGE_CXX": "", "JUDGE_TOOLCHAINS": str(folder.path / "none")}
    for name in ("javac", "java", "g++"):
        own = NO_XCODE if said == NO_JAVA and "java" not in name else said
        folder.write(f"bin/{name}", f"#!/bin/sh\necho '{own}' >&2\nexit 1\n").chmod(0o755)
    folder.problem()


@pytest.mark.parametrize(
    ("language", "said"), [("java", NO_JAVA), ("cpp", NO_XCODE), ("cpp", OLD_XCODE)]
)
@pytest.mark.sweep
def test_a_macs_stand_in_is_not_installed_and_never_a_compile_error(folder, language, said):
    with_tools_that_say(folder, said)
    path = folder.write(f"practice/p.{language}", MOODY[language])
    for command in ("run", "submit"):
        errors = folder.judge(command, path, status=2).stderr
        assert "is not installed" in errors
        assert "Install it with `" in errors
    findings = {each["subject"]: each for each in folder.json("doctor", status=0)["findings"]}
    assert findings[language]["state"] == "missing"


def test_a_compiler_that_cannot_build_the_harness_is_at_fault(folder):
    with_tools_that_say(folder, "g++: error: unrecognized command-line option")
    assert folder.verdicts(folder.write("practice/p.cpp", MOODY["cpp"])) == ["JE"]


@pytest.mark.parametrize(
    ("system", "command"), [("win32", "winget install"), ("darwin", "brew install node")]
)
def test_the_install_command_is_for_this_system(monkeypatch, system, command):
    tool = Languages()["javascript"].tool
    monkeypatch.setattr("judge.languages.tools.which", lambda _: None)
    monkeypatch.setattr(sys, "platform", system)
    assert command in str(tool.system_advice())


def test_a_homebrew_tool_may_read_the_other_packages_and_nothing_else(tmp_path):
    for name in ("Cellar/node/1/bin/node", "Cellar/icu/1/lib/icu.so", "var/secret"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    found = installation(str(tmp_path / "Cellar/node/1/bin/node"))
    assert os.path.commonpath(found) == str(tmp_path / "Cellar")
    assert str(tmp_path / "Cellar") in found


@pytest.mark.sweep
@pytest.mark.skipif("JUDGE_TEST_CONDA_NODE" not in os.environ, reason="needs conda-forge's Node")
def test_node_from_conda_runs_confined(monkeypatch):
    monkeypatch.setenv("JUDGE_NODE", os.environ["JUDGE_TEST_CONDA_NODE"])
    assert function("javascript", "const solution = (n) => n.toLocaleString() + n;").value == "33"


def test_a_batch_file_can_be_given_variables(monkeypatch):
    """Go's shim is asked with some, and on Windows a shim may be a batch file."""
    monkeypatch.setenv("SYSTEMROOT", "windows")
    with monkeypatch.context() as windows:
        windows.setattr("subprocess.Popen", lambda line, **options: options["env"])
        windows.setattr(sys, "platform", "win32")
        variables = start(["go.cmd", "env"], env={"GOPROXY": "off"})
    assert variables == {"GOPROXY": "off", "JUDGE_WORD_0": "go.cmd", "JUDGE_WORD_1": "env"}


def test_a_tool_that_cannot_start_or_never_ends_says_nothing(monkeypatch, tmp_path):
    assert output_of([sys.executable, "-c", "print(42)"]).strip() == b"42"
    assert output_of([str(tmp_path / "absent")]) == b""
    monkeypatch.setattr("judge.languages.asking._MOST_SECONDS", 0.05)
    assert output_of([sys.executable, "-c", "import time; time.sleep(30)"]) == b""
