"""Java, Kotlin, JavaScript and C++, in the shapes that people write them."""

import pytest

from judge.languages.language import Solution
from judge.languages.names import suffix_of
from judge.languages.registry import Languages
from judge.practice.time_limits import expected_slowdown
from tests.largest import LARGEST, RIGHT
from tests.toolchains import needing

TEXT = '한글 😀 "q" \\ \n'
ECHO = {
    "params": {
        "big": "int",
        "texts": "list[str]",
        "rows": "list[list[int]]",
        "half": "float",
        "on": "bool",
    },
    "cases": [
        {
            "input": [2**63 - 1, [TEXT, ""], [[], [-1]], 0.5, True],
            "expected": [str(2**63 - 1), TEXT, "", "ok"],
        }
    ]
    * 2,
}
SHAPES = {
    "java": """
        package my.study;  // public class Wrong {
        import java.util.*;
        class Helper { static int calls; }
        public class 풀이 {
            public static void main(String[] args) { throw new Error(); }
            private int solution(int other) { return other; }
            static List<String> solution(long big, String texts[], int[][] rows, double half, boolean on) {
                System.out.println("한");
                boolean ok = Helper.calls++ == 0 && rows[0].length == 0 && rows[1][0] == -1 && half == 0.5 && on;
                return Arrays.asList("" + big, texts[0], texts[1], ok ? "ok" : "no");
            }
        }
        """,
    "kotlin": """
        package my.study
        var calls = 0
        class Solution {
            fun solution(big: Long, texts: Array<String>, rows: Array<Array<Int>>, half: Double, on: Boolean): List<String> {
                println("한")
                val ok = calls++ == 0 && rows[0].isEmpty() && rows[1][0] == -1 && half == 0.5 && on
                return listOf("$big", *texts, if (ok) "ok" else "no")
            }
        }
        """,
    "javascript": """
        let calls = 0;
        const solution = (big, texts, rows, half, on) => {
            console.log('한');
            ok = calls++ === 0 && !rows[0].length && rows[1][0] === -1 && half === 0.5 && on === true;
            return [`${big}`, ...texts, ok ? 'ok' : 'no'];
        }  // no newline after this""",
    "cpp": """
        #include <string>
        #include <vector>
        #define int long long
        #define value first
        typedef std::vector<int> vi;
        int calls;
        std::vector<std::string> solution(int big, const std::vector<std::string>& texts, std::vector<vi>& rows, double half, bool on) {
            std::cout << "한" << std::endl;
            bool ok = calls++ == 0 && rows[0].empty() && rows[1][0] == -1 && half == 0.5 && on;
            return {std::to_string(big), texts[0], texts[1], ok ? "ok" : "no"};
        }
        signed main() { return 1; }
        """,
}
WRONG_LARGEST = {
    "java": "class Solution { static int best; int solution(int[] xs) { for (int x : xs) best = Math.max(best, x); return best; } }",
    "kotlin": "class Solution { fun solution(xs: IntArray) = xs.fold(0, ::maxOf) }",
    "javascript": "function solution(xs) { return BigInt(Math.max(0, ...xs)); }",
    "cpp": "int solution(std::vector<int> xs) { int best = 0; for (int x : xs) best = x > best ? x : best; return best; }",
}
SUMS = {
    "java": "public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); System.err.print(1); System.out.println(in.nextInt() + in.nextInt() + in.next()); System.exit(0); } }",
    "kotlin": 'fun main() { val (a, b, c) = readLine()!!.split(" "); println("${a.toInt() + b.toInt()}$c") }',
    "javascript": "require('readline').createInterface({ input: process.stdin }).on('line', (line) => { const [a, b, c] = line.split(' '); console.log(+a + +b + c); });",
    "cpp": "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int a, b; std::string c; std::cin >> a >> b >> c; std::cout << a + b << c; }",
}
each_language = pytest.mark.parametrize("language", [needing(name, name) for name in SHAPES])


def write(folder, language, source, stem="practice/p"):
    return folder.write(stem + suffix_of(language), source)


@pytest.mark.parametrize("language", [needing(name, name) for name in SHAPES])
def test_awkward_code_and_values_are_judged_unchanged(folder, language):
    folder.problem(ECHO, None)
    cases = folder.cases(write(folder, language, SHAPES[language]))
    assert [(case["message"], case["output"]) for case in cases] == [("", "한\n")] * 2


@each_language
def test_a_program_reads_standard_input(either_way, language):
    either_way.problem(
        {"style": "stdio", "cases": [{"input": "3 4 한\n", "expected": "7한"}] * 2}, None
    )
    cases = either_way.cases(write(either_way, language, SUMS[language]), "-j", 1)
    assert [(case["verdict"], case["message"]) for case in cases] == [("AC", "")] * 2


@each_language
@pytest.mark.sweep
def test_stress_works_with_it_on_either_side(folder, language):
    folder.problem(LARGEST, RIGHT)
    path = write(folder, language, WRONG_LARGEST[language])
    found = folder.json("stress", path, "--seed", 1, "--tries", 300, status=1)["counterexample"]
    assert (found["input"], found["actual"]) == ({"xs": [-1]}, 0)
    assert folder.json("stress", path, "--against", path, "--tries", 100, status=0)["tried"] == 100


@each_language
def test_a_starter_compiles_with_the_problems_types(folder, language):
    folder.problem(ECHO, None)
    folder.judge("start", "p", "--lang", language, status=0)
    assert [case["actual"] for case in folder.cases("practice")] == [[], []]


@pytest.mark.parametrize("language", [needing(name, name) for name in ("java", "cpp")])
def test_a_value_that_does_not_fit_is_an_error_and_not_a_wrap(folder, language):
    folder.problem({"cases": [{"input": [[2**32 + 1]], "expected": 1}]}, None)
    (case,) = folder.cases(write(folder, language, WRONG_LARGEST[language]))
    assert (case["verdict"], "4294967297 does not fit" in case["message"]) == ("RE", True)


@pytest.mark.parametrize("language", [needing("cpp", "cpp")])
def test_it_compiles_once_for_each_source_and_compiler(folder, language):
    log, real = folder.write("log", ""), Languages()[language].tools()[0]
    compiler = folder.write("cxx", f'#!/bin/sh\necho "$@" >> "{log}"\nexec "{real}" "$@"\n')
    compiler.chmod(0o755)
    folder.environment |= {"JUDGE_CXX": str(compiler), "JUDGE_CACHE": str(folder.path / "builds")}
    folder.problem(LARGEST, None)
    path = write(folder, language, "#include <vector>\n" + WRONG_LARGEST[language])
    runs = [folder.start("run", path, "--no-sandbox") for _ in range(2)]
    assert [(run.communicate()[1], run.returncode) for run in runs] == [("", 0)] * 2

    def compilations():
        log.write_text("")
        folder.judge("run", path, "--no-sandbox", status=0)
        return log.read_text().count("main.cpp")

    folder.judge("add", "p", "--input", "[[5]]", "--expected", 5, status=0)
    assert compilations() == 0
    compiler.write_text(compiler.read_text() + "# upgraded")
    assert compilations() == 1
    path.write_text(path.read_text() + "// edited")
    assert compilations() == 1


@pytest.mark.sweep
def test_a_missing_toolchain_is_an_error_when_named_and_a_skip_otherwise(folder):
    folder.environment |= dict.fromkeys(["PATH", "JAVA_HOME", "JUDGE_KOTLINC"], "")
    folder.environment["JUDGE_TOOLCHAINS"] = str(folder.path / "none")
    assert "`judge install java`" in folder.judge("run", "ric", "--lang", "java", status=2).stderr
    done = folder.judge("run", "--lang", "all", status=0)
    assert "node is not installed" in done.stderr
    assert "files skipped" in done.stdout
    states = {
        each["subject"]: each["state"] for each in folder.json("doctor", status=0)["findings"]
    }
    assert (states["python"], states["cpp"], states["memory limit"]) == ("ok", "missing", "ok")


@pytest.mark.sweep
def test_doctor_finds_a_broken_toolchain(folder):
    folder.environment |= {
        "PATH": "",
        "JAVA_HOME": "",
        "JUDGE_KOTLINC": "",
        "JUDGE_CXX": "/bin/false",
    }
    assert "broken   cpp" in folder.judge("doctor", status=3).stdout


@pytest.mark.parametrize(
    ("attempt", "reference", "factor"),
    [("python", "python", 1), ("python", "cpp", 30), ("java", "cpp", 3), ("cpp", "python", 0.25)],
)
def test_the_references_time_is_scaled_to_the_attempts_language(attempt, reference, factor):
    one, other = (Solution(None, "", Languages()[name]) for name in (attempt, reference))
    assert expected_slowdown(one, other) == factor
