"""Go behaves as on the site, and as under a plain `go run`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from judge.grading.runner import Runner
from judge.languages.go.source import as_compiled, imported
from judge.languages.language import END_OF_PRINTS, Call, Mode, Solution
from judge.languages.registry import Languages
from judge.languages.replies import FaultKind
from judge.languages.signatures import find_signature
from judge.messages import language_go as say
from judge.messages.errors import MissingToolError
from judge.messages.languages import NoMain, UseAWiderType, UseTheProblemsType
from judge.problems.model import Limits, Signature
from judge.problems.types import ValueType
from judge.sandbox.model import Confinement
from tests.languages.running import function, program
from tests.languages.test_languages import ECHO
from tests.toolchains import marks_for

GO = Languages()["go"]


def compiles(test):
    for mark in marks_for("go"):
        test = mark(test)
    return test


def test_a_signature_may_share_types_and_name_its_result():
    source = (
        "// func solution(x int) int {\nfunc solution(a, b int,\n c [][]string,\n) (r []float64) {"
    )
    (found,) = GO.read_signatures(source)
    assert found.params == {"a": ValueType(int, 0), "b": ValueType(int, 0), "c": ValueType(str, 2)}
    assert found.returns == ValueType(float, 1)
    assert find_signature(source) == found
    assert GO.read_signatures("func solution(_ n:Int) -> Int { return 0 }") == []


def test_a_starter_is_the_sites_and_avoids_keywords():
    params = {"n": ValueType(int, 0), "map": ValueType(str, 2)}
    assert GO.function_starter(Signature(params, ValueType(int, 1), named=True), {"n"}) == (
        "func solution(n int64, map_ [][]string) []int {\n    return []int{}\n}\n"
    )


def test_imports_and_the_package_are_found_only_in_code():
    source = (
        '/* package a */ package b // import "c"\nimport (\n"d" // "e"\nf `g/h`\n)\nvar i = "j"'
    )
    assert imported(source) == {"d", "g/h"}
    assert "/* package a */           // import" in as_compiled(source)


@pytest.mark.parametrize(
    ("start", "is_apart"),
    [
        ('import "sort"\nconst most = 9 // var\ntype p struct{ x int }', True),
        ("func f() {}\nvar (seen [9]bool)", False),
        ("func f() { go f() }", False),
        ('import "math/rand"', False),
    ],
)
def test_calls_share_a_process_only_if_nothing_outlives_them(start, is_apart):
    source = f"{start}\nfunc solution() int {{ var n int; return n }}"
    assert GO.keeps_calls_apart(source) == is_apart


@compiles
def test_a_batch_survives_a_panic_and_ends_at_a_slow_call():
    source = """
        func solution(n int) int {
            print(n)
            for i := 0; n == 9 && i < 1e11; i++ {}
            return 6 / n
        }"""
    rows = [[1], [0], [2], [9], [3]]
    call = Call(Solution(Path(), source, GO), (), rows, Limits(seconds=2), Mode.BATCH)
    with Runner(1, Confinement(())) as runner:
        (outcome,) = runner.outcomes([call])
    assert [each and each[0] for each in outcome.ending.value] == [6, None, 3]
    assert outcome.output.split(END_OF_PRINTS) == ["1", "0", "2", "9"]


@compiles
def test_awkward_values_cross_intact_and_the_starter_compiles(folder):
    source = """
        package 풀이
        import "fmt"
        var calls = 0
        func len(int) {}
        func solution(on bool, big int64, texts []string, rows [][]int, half float64) []string {
            fmt.Println("한")
            calls++
            if calls == 1 && cap(rows[0]) == 0 && rows[1][0] == -1 && half == 0.5 && on {
                return append([]string{fmt.Sprint(big)}, texts[0], texts[1], "ok")
            }
            return nil
        }
        func main() { panic(1) } // no newline after this"""
    folder.problem(ECHO, None)
    cases = folder.cases(folder.write("p.go", source))
    assert [(case["message"], case["output"]) for case in cases] == [("", "한\n")] * 2
    folder.judge("start", "p", "--lang", "go", status=0)
    assert [case["actual"] for case in folder.cases("practice")] == [[], []]


@compiles
def test_each_answer_is_sent_or_refused():
    source = """
        import "math"
        func solution(n int32) any {
            var none []int
            return []any{none, [1]uint8{255}, 1e21, math.Inf(-1), nil, []any{map[int]int{}}}[:n]
        }"""
    assert function("go", source, [5]).value == [[], [255], 1e21, float("-inf"), None]
    refused = function("go", source, [6]).ending
    assert (refused.kind, refused.name, refused.path) == (
        FaultKind.UNSENDABLE,
        "map[int]int",
        (5, 0),
    )
    large, text = (function("go", source, [given]) for given in (2**31, "3"))
    assert "2147483648 does not fit" in str(large.ending.reason)
    assert (large.hint, text.hint) == (UseAWiderType(), UseTheProblemsType())


CRASHES = """
    import "fmt"
    type counts map[int]int
    func (c counts) add(n int) { c[n]++ }
    func down(n int) int { return down(n+1) + 1 }
    func solution(n int) int {
        fmt.Print("panic: only a print\\nno newline")
        var none counts
        waiting := make(chan int)
        switch n {
        case 0: none.add(n)
        case 1: down(n)
        case 2: waiting <- n
        case 3: go func() { panic("far") }(); <-waiting
        case 4: for {}
        }
        return n
    }"""


@compiles
@pytest.mark.parametrize(
    ("n", "text", "lines", "hint"),
    [
        (0, "assignment to entry in nil map", [10, 3], say.MakeTheMap()),
        (2, "all goroutines are asleep - deadlock!", [12], say.ChannelBlocks()),
        (3, "far", [13], None),
    ],
)
def test_a_crash_names_its_lines_and_leaves_only_the_prints(n, text, lines, hint):
    ran = function("go", CRASHES, [n])
    assert (ran.ending.text, ran.lines, ran.hint) == (text, lines, hint)
    assert ran.printed == "panic: only a print\nno newline"


@compiles
def test_an_overflow_and_a_timeout_name_their_lines(folder):
    cases = [{"input": [n], "expected": n} for n in (1, 4)]
    cases[1]["limits"] = {"time": "0.5s"}
    folder.problem({"cases": cases}, None)
    path = folder.write("p.go", CRASHES.replace("for {}", "for i := 0; i < 1e10; i++ { n ^= i }"))
    overflow, timeout = folder.cases(path, "--memory-limit", 128)
    assert (overflow["verdict"], timeout["verdict"]) == ("RE", "TLE")
    assert "stack overflow" in overflow["message"]
    assert "line 4" in overflow["message"]
    assert "line 14" in timeout["message"]


@compiles
@pytest.mark.parametrize("start", ["", "package main"])
def test_a_compile_error_has_the_users_line(start):
    ran = function("go", f'{start} // first\nimport "os"\nfunc solution(n int) int {{ return n }}')
    assert (ran.ending.kind, ran.lines) == (FaultKind.COMPILE, [2])
    assert ran.hint == say.UseItOrRemoveIt()


@compiles
def test_an_append_that_is_not_assigned_is_not_to_be_removed():
    ran = function("go", "func solution(a []int) []int {\nappend(a, 1)\nreturn a }", [[]])
    assert (ran.ending.kind, ran.lines) == (FaultKind.COMPILE, [2])
    assert ran.hint == say.AssignWhatAppendReturns()


@compiles
def test_a_program_gets_no_arguments_and_runs_what_it_defers():
    source = """
        package main
        import ("bufio"; "fmt"; "os")
        func main() {
            out, n := bufio.NewWriter(os.Stdout), 0
            defer out.Flush()
            fmt.Scan(&n)
            println("for debugging")
            fmt.Fprint(out, n+len(os.Args))
        }"""
    assert program("go", source).value == "4"
    crashed = program("go", source.replace("len(os.Args)", "len(os.Args[n])"))
    assert [tuple(each) for each in crashed.ending.frames] == [(8, "main")]
    assert program("go", "func solution() {}").ending.reason == NoMain()


@compiles
def test_solutions_share_one_library_which_none_can_change():
    def library(*imports):
        lines = "".join(f'import "{each}"\n' for each in imports)
        return GO.compilation(lines, Mode.CALL).base.folder

    assert library() == library("sort", "fmt") == library("misspelt", "../..", "internal/abi")
    assert library("crypto/md5") != library()
    source = """
        import "os"
        func solution(path string) int {
            if _, err := os.OpenFile(path, os.O_WRONLY, 0); err != nil { panic(err) }
            return 0
        }"""
    ran = function("go", source, [os.path.join(library(), "fmt.a")])
    assert sys.platform != "linux" or ran.ending.kind is FaultKind.BLOCKED
    built = GO.compilation(ran.call.solution.source, Mode.CALL).folder
    assert [each.name for each in Path(built).rglob("*.*")].count("fmt.a") == 0


@compiles
def test_the_users_go_settings_reach_no_build_and_nothing_is_recorded(folder):
    home = folder.write("home/.keep", "").parent
    settings = {"GOARCH": "wasm", "GOFLAGS": "-bad", "GOTRACEBACK": "none", "GOROOT": str(home)}
    folder.environment |= settings | dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), str(home))
    folder.problem()
    path = folder.write("p.go", f"func solution(n int) int {{\npanic(n) }} // {home}")
    (case,) = folder.cases(path, "--no-sandbox")
    assert "line 2" in case["message"]
    assert list(home.rglob("go")) == []


@compiles
@pytest.mark.skipif(sys.platform == "win32", reason="the shim is a shell script")
def test_the_toolchain_is_found_behind_a_shim(tmp_path, monkeypatch):
    real = GO.tools()
    for name, command in {"shim": subprocess.list2cmdline(real), "broken": "false"}.items():
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("JUDGE_GO", str(tmp_path / "shim"))
    assert GO.tools() == real
    monkeypatch.setenv("JUDGE_GO", str(tmp_path / "broken"))
    with pytest.raises(MissingToolError):
        GO.tools()
