"""A damaged build is made again, and is never held against the solution."""

import os
import shutil
from pathlib import Path

import pytest

from judge.app.events import follow
from judge.app.run import RunRequest, run
from judge.grading.runner import Runner
from judge.languages import external
from judge.languages.language import Call, Mode, Solution
from judge.languages.names import suffix_of
from judge.languages.registry import Languages
from judge.languages.replies import Returned
from judge.problems.model import Limits
from judge.sandbox.launcher import IS_LINUX
from judge.sandbox.model import Confinement
from judge.sandbox.products import is_intact, keep
from tests.folder import eventually
from tests.toolchains import marks_for, needing


def scramble(path):
    """Changes a file's bytes, but neither its size nor its date."""
    before = path.stat()
    with path.open("r+b") as file:
        file.write(b"\xa5" * min(before.st_size, 4096))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


DAMAGES = {
    "emptied": lambda path: path.write_bytes(b""),
    "truncated": lambda path: os.truncate(path, path.stat().st_size // 2),
    "scrambled": scramble,
    "deleted": Path.unlink,
    "not executable": lambda path: path.chmod(0o600),
}
#: For each language, a file of a solution's own build and one of its harness.
FILES = {
    "javascript": ("solution.js", "harness.cjs"),
    "cpp": ("solution.exe", "runtime.o"),
    "java": ("Solution.class", "Wire.class"),
    "kotlin": ("Solution.class", "Harness.class"),
}


@pytest.fixture
def cache(folder, tmp_path, monkeypatch):
    folder.environment["JUDGE_CACHE"] = str(tmp_path / "builds")
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "builds"))
    folder.problem(solution=None)
    return tmp_path / "builds"


def write_doubler(folder, language, head=""):
    return folder.write(
        f"solutions/p{suffix_of(language)}", head + Languages()[language].sample_solution
    )


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("size", [100, 9 * 2**20])
def test_any_damage_is_seen_and_replaced(tmp_path, damage, size):
    (tmp_path / "made/inner").mkdir(parents=True)
    (tmp_path / "made/inner/file").write_bytes(b"x" * size)
    made, kept = str(tmp_path / "made"), str(tmp_path / "cache/kept")
    keep(made, kept)
    assert is_intact(kept)
    DAMAGES[damage](Path(kept, "inner/file"))
    assert not is_intact(kept)
    keep(made, kept)
    assert Path(kept, "inner/file").read_bytes() == b"x" * size
    assert (is_intact(kept), os.listdir(tmp_path / "cache")) == (True, ["kept"])


@pytest.mark.parametrize("language", [needing(name, name) for name in FILES])
@pytest.mark.sweep
def test_the_next_command_heals_a_build_and_its_harness(folder, cache, language):
    write_doubler(folder, language)
    assert folder.verdicts() == ["AC"]
    for name, damage in zip(FILES[language], ("truncated", "scrambled"), strict=True):
        found = list(cache.rglob(name))
        assert found
        for path in found:
            DAMAGES[damage](path)
        assert folder.verdicts() == ["AC"]
    for build in list(cache.glob("?" * 32)):
        shutil.rmtree(build)
        build.write_text("a file in the folder's place")
    assert folder.verdicts() == ["AC"]


@pytest.mark.parametrize("language", [needing(name, name) for name in ("javascript", "cpp")])
@pytest.mark.sweep
def test_damage_between_two_cases_is_healed(cache, language):
    adapter = Languages()[language]
    call = Call(Solution(Path("p"), adapter.sample_solution, adapter), (), [21], Limits())
    with Runner(2, Confinement(())) as runner:
        for damage in (*DAMAGES.values(), lambda _: shutil.rmtree(cache), None):
            assert [each.ending for each in runner.outcomes([call] * 3)] == [Returned(42)] * 3
            if damage:
                damage(next(cache.rglob(FILES[language][0])))


@pytest.mark.parametrize("language", [needing(name, name) for name in ("java", "cpp")])
def test_a_warm_compiler_outlives_damage(folder, cache, language):
    def verdict_after_edit(number):
        first = "#include <vector>" if language == "cpp" else ""
        write_doubler(folder, language, f"{first}\n// {number}\n")
        with context.another() as own:
            (result,) = follow(run(own, RunRequest(["p"]))).results
        return result.verdict.name

    def has_precompiled_header():
        return any(is_intact(str(each.parent)) for each in cache.glob("?" * 32 + "/first.h.gch"))

    with folder.context() as context, context.keeping_tools_warm():
        assert verdict_after_edit(0) == "AC"
        assert language != "cpp" or eventually(has_precompiled_header, 60)
        for path in [*cache.rglob(FILES[language][1]), *cache.glob("?" * 32 + "/first.h*")]:
            scramble(path)
        assert verdict_after_edit(1) == "AC"
        assert language != "cpp" or eventually(has_precompiled_header, 60)


@pytest.mark.parametrize("language", [needing(name, name, sweeps=()) for name in FILES])
def test_a_builds_key_covers_the_harness(monkeypatch, tmp_path, language):
    def key():
        return Languages()[language].compilation("", Mode.CALL).folder

    shutil.copytree(external._HERE, tmp_path / "languages")
    monkeypatch.setattr(external, "_HERE", tmp_path / "languages")
    before = key()
    for name in ("cpp/harness/runtime.cpp", "java/harness/Wire.java", "javascript/harness.cjs"):
        with (tmp_path / "languages" / name).open("a") as file:
            file.write("// changed")
    assert key() != before


@pytest.mark.parametrize(
    "needs_a_file", [pytest.param(each, marks=marks_for("javascript")) for each in (True, False)]
)
def test_lifting_the_sandbox_is_advised_only_if_it_is_the_cause(folder, cache, needs_a_file):
    real, setting = Languages()["javascript"].tools()[0], folder.write("setting", "")
    first = f'cat "{setting}"' if needs_a_file else "echo broken; false"
    node = folder.write("node", f'#!/bin/sh\n{first} && exec "{real}" "$@"\n')
    node.chmod(0o755)
    folder.environment["JUDGE_NODE"] = str(node)
    write_doubler(folder, "javascript")
    (case,) = folder.cases()
    assert ("--no-sandbox" in case["message"]) == (needs_a_file and IS_LINUX)
    assert folder.verdicts("--no-sandbox") == ["AC" if needs_a_file else "JE"]
