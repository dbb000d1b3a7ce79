"""C#, in the shapes that people write it. Each source costs a build, so most test several things."""

import json
from pathlib import Path

import pytest

from judge.grading.runner import Runner
from judge.languages.csharp.sdk import find_sdk
from judge.languages.language import Call, Mode, Solution
from judge.languages.registry import Languages
from judge.languages.replies import Fault, FaultKind
from judge.languages.signatures import find_signature
from judge.messages import language_csharp as say
from judge.problems.model import Limits
from judge.problems.types import ValueType
from judge.sandbox.model import Confinement
from tests.languages.running import function, program
from tests.toolchains import marks_for

TEXT = '한글 😀 "q" \\ \n'
CSHARP = Languages()["csharp"]


def builds(test):
    for mark in marks_for("csharp"):
        test = mark(test)
    return test


def endings(source, *rows, mode=Mode.CALL):
    solution = Solution(Path("p"), source, CSHARP)
    with Runner(1, Confinement(())) as runner:
        calls = [Call(solution, (), row, Limits(seconds=20), mode) for row in rows]
        return [each.ending for each in runner.outcomes(calls)]


@builds
def test_awkward_code_and_values_are_judged_unchanged():
    source = """
        using System; using System.Collections.Generic;
        namespace 공부 {
            class Helper { public int solution(int other) => other; }
            class Base { protected int solution(int other) => other; }
            class Solution : Base {
                static void Main() => throw new Exception();
                static object[] solution(long big, List<string> texts, int[,] grid, int[][] rows, double half, bool on, int more = 7) {
                    Console.WriteLine("한" + half);
                    return new object[] { big, texts, grid, grid[1, 0], rows, 2 * half, on, more, 'c', new string[2, 0], string.Compare("a", "B") };
                }
            }
        }"""
    big, grid, rows = 2**63 - 1, [[1, 2, 3], [4, 5, 6]], [[], [-1]]
    ran = function("csharp", source, [big, [TEXT, ""], grid, rows, 0.5, True])
    expected = [big, [TEXT, ""], grid, 4, rows, 1.0, True, 7, "c", [[], []], -1]
    assert (json.dumps(ran.value), ran.printed) == (json.dumps(expected), "한0.5\n")


@builds
def test_what_does_not_fit_is_an_error_and_not_a_wrap():
    source = """using System.Linq; class Solution { object solution(int[,] grid) =>
        grid.Length == 1 ? grid.Cast<int>().Select(x => x) : grid.Length; }"""
    grids = [[2**32 + 1]], [[1], [2, 3]], [["a"]], 5, [[1]], []
    *misfits, query, empty = endings(source, *([each] for each in grids))
    assert [str(each.reason) for each in misfits] == [
        "4294967297 does not fit a parameter's int",
        "rows of different lengths do not fit a parameter's int[,]",
        "a text does not fit a parameter's int",
        "5 does not fit a parameter's int[,]",
    ]
    assert (query.kind, query.name, empty.value) == (FaultKind.UNSENDABLE, "IEnumerable", 0)


@builds
def test_a_crash_names_its_own_line_even_in_optimised_code():
    source = """using System; class Solution {
        int[] xs = new int[9];
        int At(int index) => xs[index];
        int solution(int n) {
            for (int i = 0; i < 3000000; i++) xs[i % 9] += At(i % 7);
            xs[n == 0 ? 9 : 0]++;
            xs[1] += At(n == 1 ? -1 : 0);
            if (n == 2) Array.Sort(xs, (a, b) =>
                a / (n - 2));
            if (n == 3) Late.Value++;
            return xs[n]; } }
        static class Late { public static int Value = int.Parse("3000000000"); }"""
    faults = endings(source, [0], [1], [2], [3])
    assert [(each.name, each.frames[-1].line) for each in faults] == [
        ("IndexOutOfRangeException", 6),
        ("IndexOutOfRangeException", 3),
        ("InvalidOperationException", 9),
        ("OverflowException", 12),
    ]
    assert [*map(tuple, faults[1].frames)] == [(7, "solution"), (3, "At")]


@builds
def test_a_property_reads_a_variable_named_field():
    source = "class Solution { int field = 7; int Size => field; int solution(int n) => Size; }"
    assert function("csharp", source).value == 7


@builds
def test_an_array_of_negative_length_is_not_blamed_on_a_large_number():
    source = """using System.Linq; class Solution { int solution(int n) {
        int[] xs = new int[n - 1];
        return new int[] { int.MaxValue, n }.Sum(); } }"""
    negative, large = (function("csharp", source, [n]) for n in (0, 1))
    assert negative.ending.said == large.ending.said
    assert (negative.hint, large.hint) == (None, say.UseLong())


@builds
def test_an_overflow_in_a_constructor_is_named_and_kept_out_of_the_prints():
    source = """class Node { public Node next; public Node() { next = new Node(); } }
        class Solution { int solution(int n) {
            System.Console.Write("hi"); new Node(); return n; } }"""
    result = function("csharp", source)
    assert (result.ending.name, result.printed) == ("StackOverflowException", "hi")
    assert result.hint == say.CheckTheBaseCase()


@builds
def test_a_batch_shares_no_static_state_and_survives_an_overflow():
    source = """class Solution { static int seen;
        int Deep(int n) { try { return Deep(n) + 1; } catch { return 0; } }
        int solution(int n) => n == 0 ? Deep(n) : n == 1 ? 1 / (n - 1) : seen += n; }"""
    assert CSHARP.can_batch(source)
    (batch,) = endings(source, [[2], [0], [1], [3], [3]], mode=Mode.BATCH)
    assert [each and each[0] for each in batch.value] == [2, None, None, 3, 3]
    assert endings(source, [0])[0].name == "StackOverflowException"


@pytest.mark.parametrize(
    "statement",
    [
        "Console.SetOut(null)",
        "new Thread(F).Start()",
        'AppContext.SetData("a", 1)',
        "File.Create(s)",
    ],
)
def test_a_source_that_could_change_its_process_is_not_batched(statement):
    assert CSHARP.can_batch("Console.WriteLine(~n + Environment.NewLine);")
    assert not CSHARP.can_batch(statement)


@builds
def test_a_program_ends_with_its_threads_and_names_the_line_of_a_crash():
    source = """using System; using System.IO;
        Console.Clear();
        string[] words = new StreamReader(Console.OpenStandardInput()).ReadLine().Split(' ');
        Console.WriteLine(words[1]);
        new System.Threading.Thread(() => { System.Threading.Thread.Sleep(50); Console.Write(words[0]); }).Start();"""
    right, crash = endings(source, ["3 한\n"], ["3\n"], mode=Mode.STDIO)
    assert (right.value, crash.frames[-1].line) == ("한\n3", 4)


@builds
def test_a_program_needs_a_main():
    assert program("csharp", "class Example { void Main() {} }").ending.reason == say.NoStaticMain()


@builds
def test_a_starter_compiles_with_the_problems_types(folder):
    params = {"big": "int", "texts": "list[str]", "grid": "list[list[int]]", "on": "bool"}
    case = {"input": [2**40, ["a"], [[1]], True], "expected": [[1]]}
    folder.problem({"params": params, "cases": [case]}, None)
    folder.judge("start", "p", "--lang", "c#", status=0)
    head = "public int[,] solution(long big, string[] texts, int[,] grid, bool on)"
    assert head in (folder.path / "practice/p.cs").read_text()
    assert [each["actual"] for each in folder.cases("practice")] == [[[]]]


@builds
def test_a_compile_error_has_its_column_and_names_a_missing_using():
    ran = function("csharp", "class S { int solution(int n) {\nfor (;;) new List<int>(); } }")
    assert (ran.lines, ran.ending.column) == ([2], 14)
    assert ran.hint == say.AddAUsing("System.Collections.Generic")


@pytest.mark.parametrize(
    ("error", "hint"),
    [
        ("CS0103: The name 'Math' does not exist in the current context", say.AddAUsing("System")),
        ("CS0103: The name 'Max' does not exist in the current context", None),
        ("CS1061: 'Solution' does not contain a definition for 'Queue'", None),
    ],
)
def test_a_using_is_asked_for_only_if_it_supplies_the_name(error, hint):
    call = Call(Solution(Path(), "", CSHARP), (), [], Limits())
    assert CSHARP.hint(Fault(FaultKind.COMPILE, text=error), call, None) == hint


def test_a_using_that_is_there_is_not_asked_for():
    fault = Fault(FaultKind.COMPILE, text="CS1061: 'int' does not contain a definition for 'Sum'")
    calls = (
        Call(Solution(Path(), each, CSHARP), (), [], Limits())
        for each in ("", "using System.Linq;")
    )
    assert [CSHARP.hint(fault, each, None) for each in calls] == [
        say.AddAUsing("System.Linq"),
        None,
    ]


@pytest.mark.parametrize("path", [Path("a.cs"), None])
def test_a_signature_may_have_a_grid(path):
    signature = find_signature("public long solution(int[,] grid, string s) {}", path)
    assert signature.params == {"grid": ValueType(int, 2), "s": ValueType(str, 0)}


def test_a_signature_in_a_string_or_in_disabled_code_is_ignored():
    wrong = "int solution(int wrong)"
    source = f'a = @"\\"" {wrong}\n"; b = """\n" {wrong} """;\n#if false\n{wrong}\n#endif\nint solution(int n)'
    assert [list(each.params) for each in CSHARP.read_signatures(source)] == [["n"]]


@pytest.mark.parametrize("listing", ["", "5.0.408 [/nowhere/sdk]", "8.0.100 [/nowhere/sdk]"])
def test_a_dotnet_without_a_usable_sdk_says_so(folder, monkeypatch, listing):
    dotnet = folder.write("dotnet", f"#!/bin/sh\necho '{listing}'\n")
    dotnet.chmod(0o755)
    monkeypatch.setenv("JUDGE_DOTNET", str(dotnet))
    with pytest.raises(say.NoDotnetSdk):
        find_sdk()
