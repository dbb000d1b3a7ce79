"""Java and Kotlin behave as under a plain `java`."""

import pytest

from judge.messages import languages as said
from tests.languages.running import function, program
from tests.toolchains import marks_for, needing

pytestmark = marks_for("java")
WRONG_MAIN = 'public static void main(String[] a) { System.out.print("wrong"); }'
MAIN = "public static void main(String[] a) { System.out.print(6); }"
#: Each prints 6.
JAVA_PROGRAMS = {
    "public class among other mains": f"class Solution {{ {WRONG_MAIN} }} public class Z {{ static void main(int n) {{}} {MAIN} static class A {{ {WRONG_MAIN} }} }}",
    "threads named main, in a chain": """
        public class Solution {
            static void later(Runnable work) {
                new Thread(null, () -> { try { Thread.sleep(50); } catch (Exception e) {} work.run(); }, "main", 1 << 26).start();
            }
            static int depth(int k) { return k == 0 ? 0 : 1 + depth(k - 1); }
            public static void main(String[] a) {
                int alone = Thread.activeCount();
                later(() -> later(() -> System.out.print(depth(200000) - 199995 + alone)));
            }
        }""",
    "no public class": f"class A {{ {WRONG_MAIN} }} class Main {{ {MAIN} }}",
    "no usual name": f"class Z {{ {MAIN} }} class A {{ {WRONG_MAIN} }}",
    "an inherited main": f"class A {{ {WRONG_MAIN} }} class B {{ {MAIN} }} public class Main extends B {{}}",
    "a helper named main": f"class Solution {{ void main() {{}} }} class Main {{ {MAIN} }}",
}
KOTLIN_PROGRAM = """
    object Helper { @JvmStatic fun main(a: Array<String>) = print("wrong") }
    fun main() {
        val kept = StringBuilder()
        Runtime.getRuntime().addShutdownHook(Thread { print(kept) })
        Thread(null, { Thread.sleep(50); kept.append(6) }, "main", 1L shl 26).start()
    }
    """


@pytest.mark.parametrize(
    ("language", "source"),
    [
        *(pytest.param("java", source, id=name) for name, source in JAVA_PROGRAMS.items()),
        needing("kotlin", "kotlin", KOTLIN_PROGRAM),
    ],
)
def test_the_right_main_runs_to_the_end(language, source):
    assert program(language, source).value == "6"


def test_a_shutdown_hook_finishes_and_is_timed():
    source = """
        public class Main { public static void main(String[] a) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try { Thread.sleep(300); } catch (Exception e) {}
                System.out.print(6);
            }));
        } }"""
    ran = program("java", source)
    assert (ran.value, ran.seconds > 0.2) == ("6", True)


def test_the_stack_is_the_default_one():
    source = """
        abstract class Base {
            abstract int depth(int k);
            public int solution(int n) { return depth(n); }
        }
        class Solution extends Base {
            int depth(int k) { return k == 0 ? 0 : 1 + depth(k - 1); }
        }"""
    assert function("java", source, [5000]).value == 5000
    ran = function("java", source, [500_000])
    assert (ran.ending.name, ran.lines[-1], ran.hint) == (
        "StackOverflowError",
        6,
        said.StackIsTheSites(),
    )
    assert function("java", source, [1, 2]).ending.reason == said.WrongParameterCount(1, 2)
    assert function("java", source, [[1]]).ending.reason == said.ListDoesNotFit("int")
    assert function("java", source, [2**31]).ending.reason == said.ValueDoesNotFit(
        str(2**31), "int"
    )


def test_a_program_with_no_main_is_told_so():
    assert program("java", "class Solution {}").ending.reason == said.NoMain()


def test_a_problem_can_give_a_larger_stack(folder):
    source = """
        class Solution {
            public int solution(int n) { return n == 0 ? 0 : 1 + solution(n - 1); }
        }"""
    problem = {"params": {"n": "int"}, "cases": [{"input": [100_000], "expected": 100_000}]}
    path = folder.write("practice/p.java", source)
    for limits, verdict in (({}, "RE"), ({"jvm_stack": "32MB"}, "AC")):
        folder.problem(problem | {"limits": limits}, None)
        assert folder.verdicts(path) == [verdict]


def test_a_timeout_deep_in_a_library_names_its_line_and_its_callers(folder):
    source = r"""class Solution { int solution(int n) { return down(600); }
        int down(int k) { if (k > 0) return down(k - 1);
            return "a".repeat(99).matches("((a|aa)+)+\\1b") ? 1 : 0; } }"""
    folder.problem(solution=None)
    folder.write("solutions/p.java", source)
    report = folder.judge("run", "--time-limit", 0.7).stdout
    assert "line 2, in down (many times)" in report
    assert "line 3, in down" in report


@pytest.mark.parametrize("kind", ["Set<Integer>", "List"])
def test_a_collection_that_cannot_be_passed_is_named_as_the_fault(kind):
    source = f"class Solution {{ int solution(java.util.{kind} xs) {{ return 0; }} }}"
    assert function("java", source, [[1]]).ending.reason == said.UnusableParameterType()
