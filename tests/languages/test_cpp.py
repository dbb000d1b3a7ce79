"""C++ behaves as under a plain compiler, and a crash explains itself."""

import os
import platform
import sys

import pytest

from judge.languages.cpp.crashes import own_frames
from judge.languages.registry import Languages
from judge.languages.replies import FaultKind, Frame
from judge.messages import language_cpp as said
from judge.messages import languages as common
from tests.languages.running import function, program
from tests.languages.standards import STANDARDS
from tests.toolchains import marks_for

pytestmark = marks_for("cpp")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux names a crash's line")
with_libstdcxx = pytest.mark.skipif(
    sys.platform == "darwin", reason="libc++'s <string> declares ratio"
)
#: Names from headers that the solution does not include, and from the C library.
NAMES = (
    "ratio, chrono, open, close, signal, raise, kill, y1, job, start, end_, lifetime, Size, stack"
)


@with_libstdcxx
def test_a_function_may_use_any_name_that_its_own_headers_leave_free():
    source = f"""
        #include <string>
        #include <vector>
        using namespace std;
        int {NAMES};
        #define call 1
        #define flush 2
        #define char int
        int solution(int n) {{ ratio = 2; return ratio * n; }}
        """
    assert function("cpp", source).value == 6


def test_so_may_a_program_and_it_gets_no_arguments():
    source = f"""
        #include <cstdio>
        int {NAMES}, string, vector, tuple, time;
        int main(int count, char**) {{ scanf("%d", &ratio); printf("%d", 2 * ratio * count); }}
        """
    assert program("cpp", source).value == "6"


@with_libstdcxx
def test_a_missing_include_does_not_bring_in_every_name():
    source = (
        "using namespace std; int ratio = 2; int solution(vector<int> v) { return ratio * v[0]; }"
    )
    assert function("cpp", source, [[3]]).value == 6


@pytest.mark.parametrize("name", STANDARDS)
def test_cpp20_compiles_and_so_does_what_it_broke(name):
    assert function("cpp", STANDARDS[name]).value == 6


@pytest.mark.parametrize("name", ["contains", "a name that the library took"])
def test_a_mistake_is_not_hidden_by_the_standard_that_does_not_fit(name):
    source = STANDARDS[name] + "\nint other() { return missing; }"
    assert function("cpp", source).lines == [source.count("\n") + 1]


def test_a_compiler_without_cpp20_builds_cpp17(folder):
    refusal = "echo \"g++: error: unrecognized command line option '-std=c++2a'\"; exit 1"
    real = Languages()["cpp"].tools()[0]
    script = f'#!/bin/sh\ncase "$*" in *c++2a*) {refusal};; esac\nexec "{real}" "$@"\n'
    folder.write("cxx", script).chmod(0o755)
    folder.environment["JUDGE_CXX"] = str(folder.path / "cxx")
    folder.problem(solution=None)
    path = folder.write("practice/p.cpp", "int solution(int n) {\nreturn 2 * n; }")
    assert folder.verdicts(path) == ["AC"]
    path.write_text("int solution(int n) {\nreturn 2 * m; }")
    (case,) = folder.cases(path)
    assert (case["verdict"], case["message"][:7]) == ("CE", "line 2:")


def test_a_large_initialised_array_compiles_and_takes_little_room(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    source = "int memo[9000][9000] = {-1};\nint solution(int n) { memo[n][n] = n; return memo[n][n] + n + memo[n][0]; }"
    assert function("cpp", source).value == 6
    if os.name != "nt":
        assert sum(path.stat().st_blocks * 512 for path in tmp_path.rglob("*")) < 20 * 2**20


def test_default_arguments_and_extreme_integers_work():
    source = """
        #include <vector>
        std::vector<long long> solution(long long a, int b, unsigned c, int d = 7) { return {a, b, c, d}; }
        """
    edges = [-(2**63), -(2**31), 2**32 - 1]
    assert function("cpp", source, edges).value == [*edges, 7]
    assert function("cpp", source, edges[:2]).ending.reason == common.WrongParameterCount(4, 2)
    for arguments, reason in [
        ([2**63, 0, 0], common.ValueDoesNotFit(str(2**63), "long long")),
        ([0, -(2**31) - 1, 0], common.ValueDoesNotFit(str(-(2**31) - 1), "int")),
        ([0, 0, -1], common.ValueDoesNotFit("-1", "unsigned int")),
        ([0, [0], 0], common.ListDoesNotFit("int")),
        ([0, "0", 0], common.TextDoesNotFit("int")),
    ]:
        assert function("cpp", source, arguments).ending.reason == reason


CRASHES = """
    #include <cassert>
    #include <iostream>
    #include <vector>
    int down(volatile int k) { return k < 0 ? 0 : down(k + 1) + down(k + 2); }
    int add(int n) { if (n > 100) return n; }
    int solution(int n) {
        std::ios::sync_with_stdio(false);
        std::cout << "reached";
        std::vector<int> none;
        volatile int zero = 0;
        if (n == 0) return *(volatile int*)(long long)zero;
        if (n == 1) return (n + 7) / zero;
        if (n == 2) return none.at(n);
        if (n == 3) throw 5;
        if (n == 4) assert(zero);
        if (n == 5) return down(0);
        return add(n);
    }
    """


@on_linux
@pytest.mark.parametrize(
    ("n", "line", "name", "reason", "hint"),
    [
        (0, 11, "SIGSEGV", None, said.CheckIndexes()),
        pytest.param(
            1,
            12,
            "SIGFPE",
            None,
            said.CheckDivisors(),
            marks=pytest.mark.skipif(
                "86" not in platform.machine(), reason="only x86 refuses to divide by zero"
            ),
        ),
        (2, 13, "std::out_of_range", None, said.CheckIndexes()),
        (3, 14, "", said.Threw("int"), None),
        (4, 15, "SIGABRT", None, None),
        (5, 4, "SIGSEGV", said.StackOverflow("SIGSEGV"), said.ShrinkTheStack()),
        (6, 5, "", said.MissingReturn(), said.ReturnOnEveryPath()),
    ],
)
def test_a_crash_names_its_line_and_keeps_the_prints(n, line, name, reason, hint):
    ran = function("cpp", CRASHES, [n])
    assert (ran.lines[-1], ran.ending.name, ran.ending.reason, ran.hint) == (
        line,
        name,
        reason,
        hint,
    )
    assert "reached" in ran.printed


def test_a_missing_return_that_is_never_reached_is_harmless():
    assert function("cpp", CRASHES, [101]).value == 101


@on_linux
def test_without_addr2line_a_crash_only_lacks_its_line(monkeypatch):
    monkeypatch.setenv("JUDGE_CXX", Languages()["cpp"].tools()[0])
    assert function("cpp", CRASHES, [0]).lines == [11]
    monkeypatch.setenv("PATH", "/nowhere")
    ran = function("cpp", CRASHES, [0])
    assert (ran.ending.name, ran.lines, ran.printed) == ("SIGSEGV", [], "reached")


def test_a_programs_prints_survive_its_crash():
    ran = program(
        "cpp", '#include <cstdio>\nint main() { printf("reached"); return *(volatile int*)8; }'
    )
    assert (ran.ending.name, ran.printed) == ("SIGSEGV", "reached")


def test_a_programs_destructors_and_exit_hooks_print():
    source = """
        #include <cstdio>
        #include <cstdlib>
        struct Last { ~Last() { printf("b"); } } last;
        int main() { atexit([] { printf("a"); }); exit(0); }
        """
    assert program("cpp", source).value == "ab"


@pytest.mark.parametrize(
    ("source", "kind", "lines"),
    [
        ("int solution(int n) {\n    return n;\n", FaultKind.COMPILE, [1]),
        ("int solution(std::vector<int> v) {\n    return missing;\n}", FaultKind.COMPILE, [2]),
        ("struct A { int solution(int n) { return n; } };", FaultKind.NO_SOLUTION, []),
    ],
)
def test_a_compile_error_is_the_solutions_own(source, kind, lines):
    ran = function("cpp", source)
    assert (ran.ending.kind, ran.lines) == (kind, lines)


def test_only_the_solutions_frames_are_kept():
    listing = (
        b"std::vector<int>::at(unsigned long)\n/usr/include/c++/12/bits/stl_vector.h:1145\n"
        b"operator()\n/tmp/x/solution.cpp:9 (discriminator 2)\n"
        b"int Tree::find<int>(std::vector<int>&)\n/tmp/x/solution.cpp:7\n"
        b"solution[abi:cxx11](int)\n./solution.cpp:20\n??\nsolution.cpp:?\nmain\n/tmp/x/main.cpp:3\n"
    )
    assert own_frames(listing) == (Frame(20, "solution"), Frame(7, "find"), Frame(9, ""))
