"""JavaScript behaves as under a plain `node`."""

import pytest

from judge.languages.replies import FaultKind
from judge.messages.language_javascript import SpreadFillsTheStack, ThrewAValue
from judge.messages.languages import EndlessList, StackIsTheSites
from tests.languages.running import function, program
from tests.toolchains import marks_for

pytestmark = marks_for("javascript")
#: Each prints 6.
PROGRAMS = {
    "knows its path": "if (require('path').dirname(__filename) === __dirname && process.argv[1] === __filename) console.log(6);",
    "has no arguments": "console.log(2 * require('fs').readFileSync(process.argv[2] ?? '/dev/stdin', 'utf8'));",
    "is the main module": "if (require.main === module && !module.parent && this === exports) console.log(6);",
    "prints in a late exit hook": "setTimeout(() => process.on('exit', () => console.log(6)), 10);",
    "exits with a hook": "process.on('exit', () => console.log(6)); process.exit(0);",
    "prints before exit": "process.once('beforeExit', () => setTimeout(console.log, 1, 6));",
    "handles its own errors": "process.on('uncaughtException', () => setTimeout(console.log, 1, 6)); throw 1;",
    "has a shebang": "#!/usr/bin/env node\n'use strict'; console.log(6);",
    "recurses in a worker": """
        const { Worker, isMainThread } = require('worker_threads');
        const depth = (k) => (k ? 1 + depth(k - 1) : 0);
        if (isMainThread) new Worker(__filename, { resourceLimits: { stackSizeMb: 64 } });
        else console.log(depth(100000) - 99994);""",
}


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.sweep
def test_a_program_passes_that(name):
    assert program("javascript", PROGRAMS[name]).value == "6\n"


def test_a_functions_file_is_not_the_main_module():
    source = """
        function solution(n) { return __dirname && 2 * n; }
        module.exports = solution;
        if (require.main === module || !module.parent) throw new Error('ran');
        """
    assert function("javascript", source).value == 6


@pytest.mark.parametrize(
    "failing",
    [
        "null.x;",
        "setTimeout(() => null.x);",
        "(async () => null.x)();",
        "process.on('exit', () => null.x);",
    ],
)
def test_an_error_names_its_line_and_exit_hooks_still_print(failing):
    ran = program("javascript", f"process.on('exit', () => console.log('kept'));\n{failing}")
    assert (ran.ending.name, ran.lines[-1], ran.printed) == ("TypeError", 2, "kept\n")


def test_a_programs_syntax_error_is_a_compile_error():
    ran = program("javascript", "let a;\nlet a;")
    assert (ran.ending.kind, ran.lines) == (FaultKind.COMPILE, [2])


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("const solution = (n) => (n ? 1 + solution(...[n - 1]) : 0);", StackIsTheSites()),
        ("const solution = (n) => Math.max(...Array(n).fill(n));", SpreadFillsTheStack()),
        ("const solution = (n) => Math.max.apply(null, Array(n).fill(n));", SpreadFillsTheStack()),
    ],
)
def test_the_stack_is_the_default_one(source, hint):
    assert function("javascript", source, [5000]).value == 5000
    ran = function("javascript", source, [200_000])
    assert (ran.ending.name, ran.hint) == ("RangeError", hint)


def test_a_full_stack_is_blamed_neither_on_a_copy_nor_on_recursion_that_is_not_there():
    source = "function solution(n) { const a = [...[n]]; a.push(a); return a.flat(Infinity); }"
    ran = function("javascript", source)
    assert (ran.ending.name, ran.hint) == ("RangeError", None)


@pytest.mark.parametrize(
    ("body", "reason"),
    [("throw 5;", ThrewAValue("5")), ("const a = []; a.push(a); return a;", EndlessList())],
)
def test_a_fault_comes_with_its_reason(body, reason):
    assert function("javascript", f"function solution() {{ {body} }}").ending.reason == reason


@pytest.mark.sweep
def test_an_error_has_every_frame_under_its_own_name():
    source = """
        class Node { constructor() { eval('null.x') } }
        const heap = { get top() { return new Node() } };
        const down = (k) => (k ? down(k - 1) : heap.top);
        function solution(n) { return down(19) }
        """
    frames = function("javascript", source).ending.frames
    assert frames == ((4, "solution"), *[(3, "down")] * 20, (2, "top"), (1, "Node"))


@pytest.mark.sweep
def test_a_large_number_is_judged_by_its_value_and_not_as_it_prints():
    source = "const solution = () => [2 ** 60, -(2 ** 62), 1e18, 2 ** 70, 0.5];"
    assert function("javascript", source).value == [2**60, -(2**62), 10**18, 2**70, 0.5]


def test_an_array_of_countless_holes_is_too_large():
    source = "function solution(n) { const a = [null]; a[n] = 0; return a; }"
    assert function("javascript", source, [2]).value == [None, None, 0]
    assert function("javascript", source, [10**9]).ending.kind is FaultKind.TOO_LARGE


@pytest.mark.sweep
def test_a_timeout_in_deep_recursion_gives_no_false_count(folder):
    source = "const solution = () => down(200);\nconst down = (k) => k ? down(k - 1) : spin();\n"
    folder.problem(solution=None)
    folder.write("solutions/p.js", source + "function spin() { for (;;); }")
    report = folder.judge("run", "--time-limit", 0.7).stdout
    assert "line 2, in down (many times)" in report
