"""Each language's tracer: the steps, and that rewritten code does what the plain code does."""

import pytest

from judge.app.run import RunRequest, run
from judge.app.trace import trace
from judge.diagnose.tracing.tracing import MOST_KEPT, Ending
from judge.languages.tracing import StepKind, sites_reached
from judge.report.result_parts import crash_variables
from tests.folder import interpreter
from tests.toolchains import needing

SUFFIXES = {"python": "py", "java": "java", "javascript": "js"}


def each_language(sources):
    cases = [needing(language, language, source) for language, source in sources.items()]
    return pytest.mark.parametrize(("language", "source"), cases)


def attempt(folder, language, source, n=3, expected=3):
    folder.problem(
        {"params": {"n": "int"}, "cases": [{"name": "one", "input": [n], "expected": expected}]},
        None,
    )
    return str(folder.write(f"p.{SUFFIXES[language]}", source))


def traced(folder, *arguments, **options):
    return folder.call(trace, attempt(folder, *arguments, **options), "p", "one")


SUMS = {
    "python": """
        def add(a, b):
            return a + b
        def solution(n):
            total = 0
            for i in range(n):
                total = add(total, i)
                print("한 {", i)
            return total
        """,
    "java": """
        class Solution { int add(int a, int b) {
            return a + b; }
        int solution(int n) {
            int total = 0;
            for (int i = 0; i < n; i++) {
                total = add(total, i);
                System.out.println("한 { " + i); }
            return total; } }
        """,
    "javascript": """
        const add = (a, b) =>
            a + b
        function solution(n) {
            let total = 0
            for (let i = 0; i < n; i++) {
                total = add(total, i)
                console.log("한 {", i) }
            return total }
        """,
}


@each_language(SUMS)
def test_the_languages_give_the_same_steps(folder, language, source):
    found = traced(folder, language, source)
    assert (found.ending, found.differs, found.is_cut) == (Ending.FINISHED, False, False)
    assert [each.line for each in found.steps] == [4, 5, *[6, 2, 2, 7, 5] * 3, 8, 8]
    call = [each for each in found.steps if each.kind is StepKind.CALL][-1]
    assert (call.function, call.depth, call.callers) == ("add", 2, ((6, "solution"),))
    assert call.variables == {"a": "1", "b": "2"}
    prints = [(each.line, each.printed) for each in found.steps if each.printed]
    assert prints == [(5, f"한 {{ {i}\n") for i in range(3)]
    assert (found.steps[-1].returned, found.steps[-1].variables["total"]) == ("3", "3")


COUNTS = {
    "python": "def solution(n):\n    i = 0\n    while i != n:\n        i += 1\n    return i",
    "java": "class Solution { long solution(int n) {\nlong i = 0;\nwhile (i != n)\ni++;\nreturn i; } }",
    "javascript": "function solution(n) {\nlet i = 0\nwhile (i !== n)\ni++\nreturn i }",
}


@each_language(COUNTS)
def test_a_long_run_keeps_its_start_and_its_end(folder, language, source):
    found = traced(folder, language, source, n=20_000, expected=20_000)
    assert (found.is_cut, found.ending, len(found.steps)) == (True, Ending.FINISHED, MOST_KEPT)
    first, last = found.steps[0], found.steps[-1]
    assert (first.number, last.number, found.total, last.returned) == (1, 40_004, 40_004, "20000")


@each_language(COUNTS)
def test_an_endless_loop_is_stopped(folder, language, source):
    found = traced(folder, language, source, n=-1)
    assert (found.is_cut, found.ending, found.has_verdict) == (True, Ending.STOPPED, False)
    last = found.steps[-1]
    assert (last.number, int(last.variables["i"])) == (found.total, (found.total - 2) // 2)


CRASHES = {
    "python": "def solution(n):\n    xs, k, other = [1, 2], n + 1, 0\n    return [xs[k] for _ in 'a']",
    "java": "class Solution { int solution(int n) {\nint[] xs = {1, 2}; int k = n + 1, other = 0;\nreturn xs[k]; } }",
    "javascript": "function solution(n) {\nconst xs = [1, 2], k = n + 1, other = 0\nreturn xs[k].length }",
}


@each_language(CRASHES)
def test_a_crash_is_the_last_step_and_a_run_gives_its_variables(folder, language, source):
    found = traced(folder, language, source)
    last = found.steps[-1]
    assert (found.ending, found.differs, found.is_cut) == (Ending.CRASHED, False, False)
    assert (last.kind, last.line, last.variables["other"]) == (StepKind.CRASH, 3, "0")
    (result,) = folder.call(run, RunRequest([attempt(folder, language, source)], "p")).results
    assert crash_variables(found.plain) == crash_variables(result)
    assert {"xs": "[1, 2]", "k": "4"}.items() <= crash_variables(result).items()
    assert "other" not in crash_variables(result)


@each_language(
    {
        "python": "def solution(n):\n    return solution(n + 1)",
        "java": "class Solution { int solution(int n) {\nreturn solution(n + 1); } }",
        "javascript": "function solution(n) {\nreturn solution(n + 1) }",
    }
)
def test_endless_recursion_ends_in_its_crash(folder, language, source):
    found = traced(folder, language, source)
    assert (found.ending, found.differs) == (Ending.CRASHED, False)
    assert (found.steps[-1].kind, len(found.steps[-1].callers)) == (StepKind.CRASH, 20)


#: Each returns 3 only if none of its own methods for showing or reading a value was called.
SHY = {
    "python": """
        calls = 0
        def count(*_):
            global calls
            calls += 1
        class Node:
            __repr__ = __str__ = __getattr__ = __eq__ = count
            size = property(count)
        class Stack(list):
            __iter__ = __len__ = __repr__ = count
        def solution(n):
            node, stack, big = Node(), Stack([1]), [[0] * 1000] * 1000
            node.next = node
            return n + calls
        """,
    "java": """
        class Solution {
            static int calls;
            class Node { Node next; public String toString() { return "" + calls++; } public int hashCode() { return calls++; } }
            int solution(int n) {
                Node node = new Node();
                java.util.List<Integer> stack = java.util.List.of(1);
                int[][] big = new int[1000][1000];
                node.next = node;
                return n + calls;
            }
        }
        """,
    "javascript": """
        let calls = 0
        class Node { toString() { calls++ } toJSON() { calls++ } }
        function solution(n) {
            const node = new Node(), stack = [1], big = Array(1000).fill(Array(1000).fill(0))
            const lazy = { get size() { calls++ } }, proxy = new Proxy({}, { ownKeys: () => calls++ })
            node.next = node
            return n + calls
        }
        """,
}


@each_language(SHY)
def test_values_are_bounded_and_run_none_of_the_solutions_code(folder, language, source):
    found = traced(folder, language, source)
    last = found.steps[-1]
    assert (last.returned, last.variables["calls"], last.variables["stack"]) == ("3", "0", "[1]")
    assert last.variables["node"].count("next") == 5
    assert "0, ... +970]" in last.variables["big"]
    assert len(last.variables["big"]) < 2500


AWKWARD = {
    "python": """
        from __future__ import annotations
        from functools import lru_cache
        @lru_cache(None)
        def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
        def evens(n):
            for i in range(n):
                if (half := i // 2) * 2 == i: yield half
        def solution(n):
            print = sorted(evens(9), key=lambda x: -x)
            try: print[9]
            except IndexError: n += 1
            else: n = 0
            return fib(n) + print[0] * 100
        """,
    "java": """
        import java.util.*;
        import java.util.function.*;
        class Solution {
            static final int LIMIT = 2 > 1 ? 3 : 4;
            static class Base { final int x; Base(int x) { this.x = x; } }
            static class Point extends Base {
                final int y;
                Point() { this(1, 2); }
                Point(int x, int y) { super(x); this.y = y; }
            }
            enum Way { UP; static int one() { return 1; } }
            static byte small(boolean is) { return is ? (byte) 1 : 2; }
            static <T> List<T> none() { return new ArrayList<>(); }
            int[] row(int... xs)[] { return new int[][] {xs}; }
            IntSupplier later(int x) { return () -> { return x; }; }
            void forever(int[] box) { while (true) if (++box[0] > 2) return; }
            void nothing() {}
            int solution(int n) {
                int once, maybe, i, sum = 0, read;
                final int constant;
                if (n > 0) once = 1; else if (n < 0) once = 2; else throw new Error();
                if (n > 5) maybe = 1;
                constant = 2;
                outer: for (i = 0; i < 3; i++)
                    for (int j : new int[] {1, 2}) { if (j == 2) continue outer; sum += j; }
                do sum++; while (sum < 5);
                for (;;) break;
                while ((read = sum - 5) > 0);
                switch (n) { case 1: int late = 1; break; case LIMIT: late = 2; sum += late; default: sum++; }
                switch (n) { case 3 -> sum++; default -> { sum--; } }
                sum += switch (n) { case 3 -> 1; default -> { yield 2; } };
                Object text = "a";
                if (!(text instanceof String word)) return 0;
                int[] box = {0};
                Runnable task = () -> { int inner = once; box[0] += inner; }; // A comment.
                task.run();
                new Runnable() { public void run() { box[0] += constant; } }.run();
                try { Solution.<Integer>none().get(0); } catch (IllegalStateException | IndexOutOfBoundsException e) { sum++; } finally { nothing(); }
                forever(box);
                return sum + read + box[0] + word.length() + new Point().y + Way.one() + small(false) + row(1)[0][0] + later(381).getAsInt();
            }
        }
        """,
    "javascript": """
        'use strict'
        const base = 100 // No semicolons.
        class Shape { constructor(x) { this.x = x } get double() { return this.x * 2 } }
        class Square extends Shape { constructor() { const x = 2; super(x) } }
        function* evens(n) { for (var i = 0; i < n; i++) if (i % 2) continue; else yield i // A comment.
        }
        const solution = n => {
            const early = () => ({ value: 1 }), add = a => b => a + b
            let sum = early().value + hoisted()
            let [a, { b = 2 }, ...rest] = [1, {}, 3]
            ;[a, b] = [b, a]
            outer: for (const i of evens(5)) for (const key in { x: 1 }) { sum += i; continue outer }
            do sum++; while (sum < 9)
            for (;;) break
            switch (n) { case 3: let late = 1; sum += late
                default: sum++ }
            try { null.x } catch { sum++ } finally { sum++ }
            function hoisted() { 'use strict'; return this === undefined ? 1 : 0 }
            if (n > 5) return
            return(add(sum)(base) + new Square().double + a + rest[0], sum + 390)
        }
        """,
}


@each_language(AWKWARD)
def test_awkward_code_is_traced_and_marked_without_a_change(folder, language, source):
    found = traced(folder, language, source, expected=403)
    assert (found.plain.passed, found.differs, found.steps[-1].returned) == (True, False, "403")
    solution = found.plain.run.solution
    marked = solution.language.tracer.with_marks(solution.source, is_program=False)
    path = attempt(folder, language, marked.source, expected=403)
    (result,) = folder.call(run, RunRequest([path], "p")).results
    assert result.passed
    assert 0 < len(sites_reached(result.outcome.output)) < len(marked.sites)


@each_language(
    {
        "python": "n = int(input())\nprint('{', 2 * n)",
        "java": 'public class Main { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.println("{ " + 2 * n); } }',
        "javascript": "const n = +require('fs').readFileSync(0, 'utf8')\nconsole.log('{', 2 * n)",
    }
)
def test_a_program_is_traced(folder, language, source):
    cases = [{"name": "one", "input": "21\n", "expected": "{ 42\n"}]
    folder.problem({"style": "stdio", "cases": cases}, None)
    found = folder.call(trace, str(folder.write(f"p.{SUFFIXES[language]}", source)), "p", "one")
    assert (found.plain.passed, found.differs, found.ending) == (True, False, Ending.FINISHED)
    assert (found.steps[-1].variables["n"], found.steps[-1].printed) == ("21", "{ 42\n")


def test_a_run_that_ends_differently_is_flagged(folder):
    source = "import sys\ndef solution(n):\n    return n + bool(sys.gettrace())"
    assert traced(folder, "python", source).differs


def test_the_oldest_python_is_traced(folder):
    python = interpreter("3.8") or pytest.skip("There is no Python 3.8")
    found = folder.call(trace, attempt(folder, "python", SUMS["python"]), "p", "one", python=python)
    assert found.steps[-1].returned == "3"


@pytest.mark.sweep
@each_language(
    {"javascript": "function solution(n) {\nArray = Error = Map = Object = [n]\nreturn null.x }"}
)
def test_a_variable_may_replace_a_built_in(folder, language, source):
    found = traced(folder, language, source)
    assert (found.ending, found.differs) == (Ending.CRASHED, False)
    assert (found.steps[-1].line, found.steps[-1].variables["Map"]) == (3, "[3]")


@pytest.mark.sweep
@each_language(
    {
        "java": "class Solution { int f(int[] xs) {\nreturn xs[0]; }\nint solution(int n) { try { return f(null); }\nfinally { n++; } } }",
        "javascript": "function f(xs) {\nreturn xs[0] }\nfunction solution(n) { try { return f(null) }\nfinally { n++ } }",
    }
)
def test_a_crash_keeps_its_place_through_a_finally(folder, language, source):
    last = traced(folder, language, source).steps[-1]
    assert (last.kind, last.line, last.variables) == (StepKind.CRASH, 2, {"xs": "null"})


@pytest.mark.sweep
@each_language(
    {"javascript": "function solution(n) { const a = [5]; a.leo = 1; a[-1] = 2; return n }"}
)
def test_an_array_shows_its_keys_that_are_not_indexes(folder, language, source):
    assert traced(folder, language, source).steps[-1].variables["a"] == '[5] {leo: 1, "-1": 2}'
