"""Swift, really built and run. `.ci/swift` runs these where there is no compiler at hand."""

import sys

import pytest

from judge.languages.language import END_OF_PRINTS, Mode
from judge.languages.replies import FaultKind
from judge.messages import language_swift as say
from judge.messages.language_cpp import CheckDivisors
from judge.sandbox.launcher import MOST_PROCESSES
from tests.languages.running import Ran, function, program
from tests.languages.test_languages import ECHO
from tests.largest import LARGEST, RIGHT
from tests.toolchains import marks_for

pytestmark = marks_for("swift")

AWKWARD = """#!/usr/bin/env swift
import Foundation
var calls = 0
let ok = "ok", reply = 1, start = 2
func solution(_ pairs: [(Int, Int)]) -> Int { 0 }
func give(_ anything: Any) {}
private func solution(_ big: Int64, texts: [String], of rows: inout [[Int]], _ half: Double,
                      _ on: Bool, _ unused: Int = 7) -> [String]
{
    print("한")
    give(calls)
    calls += 1
    let isRight = calls == 1 && rows == [[], [-1]] && half == 0.5 && on
    return ["\\(big)"] + texts + [isRight ? ok : "no"]
}  // no newline after this"""
#: Each argument crashes on the line of that number.
CRASHES = """func solution(_ n: Int) -> Int {
    if n == 2 { return [1, 2][n] }
    if n == 3 { return Int.max - 1 + n }
    if n == 4 { return [1: 2][n]! }
    if n == 5 { return (n...1).count }
    if n == 6 { return 1 / (n - 6) }
    if n == 7 { var none = Array(7..<n); return none.removeLast() }
    if n == 8 { return Int(1e300 * Double(n)) }
    print("before"); fatalError("mine")
}"""


def test_awkward_code_and_values_are_judged_unchanged(folder):
    folder.problem(ECHO, None)
    cases = folder.cases(folder.write("practice/p.swift", AWKWARD))
    assert [(case["message"], case["output"]) for case in cases] == [("", "한\n")] * 2


def test_a_starter_compiles_with_the_problems_types(folder):
    folder.problem(ECHO, None)
    folder.judge("start", "p", "--lang", "swift", status=0)
    assert [case["actual"] for case in folder.cases("practice")] == [[], []]


def test_a_program_reads_standard_input():
    assert program("swift", 'print(Int(readLine()!)! * 2, "한")').value == "6 한\n"


def test_a_programs_crash_names_its_line():
    ran = program("swift", "let n = Int(readLine()!)!\nprint([1][n])")
    assert (ran.ending.text, ran.lines) == ("Index out of range", [2])


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        (2, say.IndexesStartAtZero),
        (3, say.OverflowStops),
        (4, say.UnwrappedNil),
        (5, say.RangeRunsBackwards),
        (6, CheckDivisors),
        (7, say.CollectionIsEmpty),
        (8, say.NumberDoesNotConvert),
        (9, say.ReadWhatItPrinted),
    ],
)
def test_a_crash_names_its_line_and_its_cause(line, hint):
    ran = function("swift", CRASHES, [line])
    assert (ran.lines, type(ran.hint)) == ([line], hint)
    assert ("before\n" in ran.printed) == ("Fatal error: mine" in ran.printed) == (line == 9)


def test_a_timeout_names_its_line(folder):
    folder.problem()
    source = "import Foundation\nfunc solution(_ n: Int) -> Int {\nsleep(10)\nreturn n }"
    (case,) = folder.cases(folder.write("practice/p.swift", source), "--time-limit", 0.5)
    assert (case["verdict"], "line 3" in case["message"]) == ("TLE", True)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("// 한\nfunc solution(_ n: Int) -> Int { 값 }", "line 2: cannot find '값'"),
        ("func solution(_ n: Int) -> Int { start + n }", "line 1: cannot find 'start'"),
        ("//\nfunc solution(_ n: Int) -> Int {\nif n > 0 {\nreturn 1\n}", "line 2: expected '}'"),
        ("func solution(_ n: Int) -> Int {\n/* return n\n}", "line 2: unterminated"),
        ("func solution(_ n: Int...) -> Int { 1 }", "solution() cannot be called"),
    ],
)
def test_a_compile_error_is_about_the_solution(source, said):
    fault = function("swift", source).ending
    assert fault.kind is FaultKind.COMPILE
    assert str(fault.reason).startswith(said)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ([2**32], "4294967296 does not fit a parameter's Int32"),
        (["3"], "a text does not fit"),
        ([3], "returned something other than"),
    ],
)
def test_a_value_of_another_type_is_an_error(given, said):
    ran = function("swift", "func solution(_ n: Int32) -> Int32? { n }", given)
    assert said in str(ran.ending.reason)


def test_a_sets_order_is_the_same_on_every_run():
    source = "func solution(_ n: Int) -> [Int] { Array(Set(0..<n)) }"
    assert function("swift", source, [50]).value == function("swift", source, [50]).value


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a guard for files")
def test_the_users_files_are_out_of_reach(folder):
    source = 'import Foundation\nfunc solution(_ path: String) -> Bool { fopen(path, "r") == nil && errno == EACCES }'
    assert function("swift", source, [str(folder.write("private", ""))]).value is True


def test_stress_finds_the_smallest_failure(folder):
    folder.problem(LARGEST, RIGHT)
    path = folder.write(
        "practice/p.swift", "func solution(_ xs: [Int]) -> Int { xs.reduce(0, max) }"
    )
    found = folder.json("stress", path, "--seed", 1, "--tries", 300, status=1)["counterexample"]
    assert (found["input"], found["actual"]) == ({"xs": [-1]}, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has batches")
def test_each_call_of_a_batch_has_fresh_state_and_outlives_a_crash():
    source = """var calls = 0
    func solution(_ n: Int, _ s: [String]) -> Int { calls += 1; print(s[0]); return 10 / n + calls }"""
    rows = [[n, ["한 글"]] for n in (5, 0, *[2] * MOST_PROCESSES)]
    ran = Ran("swift", source, Mode.BATCH, rows)
    answered = [each and each[0] for each in ran.value]
    assert answered == [3, None, *[6] * (MOST_PROCESSES - 2)]
    assert ran.printed == f"한 글\n{END_OF_PRINTS}" * MOST_PROCESSES
