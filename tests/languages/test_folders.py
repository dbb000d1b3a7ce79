"""A language is its folder: shared code knows it only through the list in `names.py`."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import judge
from judge.languages.external import Build
from judge.languages.language import Call, Mode, Solution
from judge.languages.names import LANGUAGES, SUFFIXES
from judge.languages.registry import Languages
from judge.problems.model import Limits
from judge.sandbox.environment import environment

PACKAGE = Path(judge.__file__).parent
#: Python is the default and runs the launcher. MySQL is the one language of SQL problems.
NAMED_ELSEWHERE = ("python", "mysql")
#: These folders hold sentences for the user, and solutions.
NOT_SHARED_CODE = ("messages", "library")


def shared_modules():
    left_out = [PACKAGE / "languages" / name for name in ("names.py", *LANGUAGES)]
    left_out += [PACKAGE / name for name in NOT_SHARED_CODE]
    return [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, left_out))]


def strings_and_imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and node not in docstrings:
            yield str(node.value)
        elif isinstance(node, ast.ImportFrom | ast.Import):
            yield ast.unparse(node)


@pytest.mark.sweep
def test_no_shared_module_names_a_language():
    languages = [each for each in Languages() if each.name not in NAMED_ELSEWHERE]
    # A short name, such as "c" or "go", is also an ordinary word. Its suffix gives it away.
    words = [word for each in languages for word in (each.name, each.title) if len(word) > 2]
    words += [word for each in languages for word in each.environment.kept]
    words += [word for each in languages for word in each.environment.dropped]
    suffixes = {suffix for suffix, name in SUFFIXES.items() if name not in NAMED_ELSEWHERE}
    naming = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, words))})(?![^\W_])")
    found = [
        (path.relative_to(PACKAGE).as_posix(), text)
        for path in shared_modules()
        for text in strings_and_imports(path)
        if text in suffixes or naming.search(text)
    ]
    assert found == []


def test_a_python_run_imports_no_other_language(tmp_path):
    solution = tmp_path / "p.py"
    solution.write_text("def solution(): pass")
    script = (
        "import sys, pathlib, judge.cli.run; from judge.languages.registry import Languages;"
        "Languages().read(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, solution], text=True).split()
    assert [name for name in LANGUAGES if f"judge.languages.{name}.adapter" in loaded] == ["python"]


@pytest.mark.parametrize(
    ("name", "variable", "is_confined", "is_passed_on"),
    [
        ("java", "JAVA_HOME", True, True),
        ("java", "JAVA_TOOL_OPTIONS", False, False),
        ("kotlin", "JAVA_TOOL_OPTIONS", False, False),
        ("javascript", "NODE_OPTIONS", False, False),
        ("javascript", "NODE_PATH", False, True),
        ("javascript", "NODE_PATH", True, False),
    ],
)
def test_a_languages_environment_reaches_its_builds_and_its_calls(
    monkeypatch, tmp_path, name, variable, is_confined, is_passed_on
):
    language = Languages()[name]
    monkeypatch.setenv(variable, "set")
    monkeypatch.setattr(language, "tools", lambda: [sys.executable])
    monkeypatch.setattr(language, "settings", list)
    monkeypatch.setattr(language, "build", lambda *_: Build({}, []))
    monkeypatch.setattr(language, "command", lambda *_: [])
    call = Call(Solution(tmp_path, "", language), (), [], Limits())
    for program in (language.compilation("", Mode.CALL).program, language.request("", call)[0]):
        variables = environment(SimpleNamespace(scratch=""), program.environment, is_confined)
        assert (variable in variables) == is_passed_on
