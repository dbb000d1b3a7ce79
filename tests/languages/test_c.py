"""C: the site's signatures, and answers that come with no length."""

import pytest

from judge.diagnose.clues.clue import ClueKind
from judge.languages.c.answers import read_answer
from judge.languages.c.signature import read_signatures
from judge.languages.registry import Languages
from judge.languages.replies import FaultKind
from judge.languages.signatures import find_signature
from judge.problems.model import Signature
from judge.problems.types import parse_type
from tests.diagnose.clues.test_traps import clues_to, function_problem, traps_in
from tests.languages.failing import check_each_verdict
from tests.languages.running import function, program
from tests.toolchains import clang_with_libcxx, marks_for


def compiles(test):
    for mark in marks_for("c"):
        test = mark(test)
    return test


@pytest.mark.parametrize(
    ("head", "params", "returns"),
    [
        ("int solution(int a[], size_t a_len, int n)", {"a": "list[int]", "n": "int"}, "int"),
        ("char* solution(const char* s, bool on)", {"s": "str", "on": "bool"}, "str"),
        ("char** solution(const char* a[], size_t a_len)", {"a": "list[str]"}, "list[str]"),
        ("int** solution(int** g, size_t g_rows, size_t g_cols)", {"g": "list[list[int]]"}, "list[list[int]]"),
        ("double solution(const char*** g, size_t g_rows, size_t g_cols)", {"g": "list[list[str]]"}, "float"),
        ("long long* solution(long long n)", {"n": "int"}, "list[int]"),
    ],
)  # fmt: skip
def test_the_sites_signatures_are_read_and_written(head, params, returns):
    types = {name: parse_type(each) for name, each in params.items()}
    signature = Signature(types, parse_type(returns), named=True)
    assert find_signature(f"// int solution(int old) {{\n{head} {{ }}") == signature
    wide = {"", "n"} if "long" in head else set()
    assert f"\n{head} {{\n" in Languages()["c"].function_starter(signature, wide)


def test_a_typedef_does_not_hide_a_pointer():
    aliases = "typedef const char* string; typedef string *strings;"
    (found,) = read_signatures(aliases + "string solution(strings a, size_t a_len) { }")
    assert found == Signature({"a": parse_type("list[str]")}, parse_type("str"), named=True)


@pytest.mark.parametrize(
    "sent",
    [
        [],
        [1],
        ["array", [], 5, "exact"],
        ["array", [0], 10**12, "exact"],
        ["array", [["?"]], 1, ""],
    ],
)
def test_a_forged_description_is_a_damaged_reply(sent):
    assert read_answer(sent) is None


@compiles
def test_a_submission_gets_each_verdict(folder):
    _, crash, timeout = check_each_verdict(folder, "c")
    assert ("line 3" in crash["message"], "line 4" in timeout["message"]) == (True, True)


@compiles
def test_every_shape_of_argument_arrives():
    source = """
        #include <stdbool.h>
        typedef long long ll;
        #define int ll
        #define float double
        #define long ll
        int solution(int(n), const char*** g, size_t rows, size_t cols, bool on[], int on_len, double x);
        int main(void) { return 1; }
        int
        solution(int(n), const char*** g, size_t rows, size_t cols, bool on[], int on_len, double x) {
            char* word = strtok((char*) g[1][2], " ");
            return n + 1000 * rows + 100 * cols + 10 * on_len + on[1] + strlen(word) * x;
        }"""
    grid = [["", "", ""], ["", "", "한글 b"]]
    assert function("c", source, [2**40, grid, [False, True], 0.5]).value == 2**40 + 2324


@compiles
def test_the_harness_does_not_call_a_solutions_own_library_function():
    source = """
        int strchr(const char* s, char c) { int at = 0; while (s[at] != c) at++; return at; }
        void memcpy(int* to, int from) { *to = from; }
        int solution(const char* s) { int at; memcpy(&at, strchr(s, 'c')); return at; }"""
    assert function("c", source, ["abc"]).value == 2


@compiles
def test_a_program_reads_standard_input():
    source = '#include <stdio.h>\nint abs; main() { scanf("%d", &abs); printf("%d", 2 * abs); }'
    assert program("c", source).value == "6"


@compiles
def test_an_unclosed_brace_is_blamed_on_the_solution():
    ran = function("c", "int solution(int n) {\nif (n) {\nreturn 1; }\n\n")
    assert (ran.ending.kind, ran.lines) == (FaultKind.COMPILE, [3])


ARRAYS = """#include <stdlib.h>
int global[9] = {1, 2, 3};
int* counted(int* xs, int n) { while (n--) xs[n] = n + 1; return xs; }
int* solution(int way, int given[], size_t given_len) {
    int local[3], *xs = malloc(3 * sizeof(int));
    int* volatile hidden = local;
    switch (way) {
        case 0: return counted(xs, 3);
        case 1: return counted(malloc(40000000), 3);
        case 2: return counted(malloc(400), 9);
        case 3: return global;
        case 4: return given + 1;
        case 5: return counted(calloc(99, sizeof(int)), 2);
        case 6: return counted(xs, 2);
        case 7: return counted(malloc(3), 3);
        case 8: return NULL;
        case 9: free(counted(xs, 3)); return xs;
        case 10: return counted(hidden, 3);
        case 11: return (int*) 64;
        case 12: xs[0] = 1; xs[2] = 3; return xs;
        case 13: xs[0] = -1044266559; return xs;
        case 14: xs[0]++; return xs;
        case 15: for (int i = 0; i < 50000; i++) counted(malloc(8), 2); return counted(xs, 3);
    }
}"""
#: The way, the expected value, the verdict, and what is said.
ARRAY_ENDINGS = [
    *((way, [1, 2, 3], "AC", "") for way in (0, 1, 2, 3, 4, 15)),
    (5, [1, 2, 0], "AC", ""),
    (6, [1, 2, 0], "WA", "got 2"),
    (0, [1, 2, 3, 0], "WA", "got 3"),
    (7, [1, 2, 3], "RE", "written past its end (items allocated: 0, needed: 3)"),
    (8, [1], "RE", "is NULL"),
    (8, [], "AC", ""),
    (9, [1, 2, 3], "RE", "already released"),
    (10, [1, 2, 3], "RE", "a local array"),
    (11, [1], "RE", "no memory that can be read"),
    (12, [1, 0, 3], "RE", "`solution(...)[1]` was never given a value"),
    (13, [-1044266559], "AC", ""),
    (14, [1], "WA", "use calloc()"),
]
TEXTS = """#include <stdlib.h>
char** solution(int way) {
    char** texts = malloc(99 * sizeof(char*));
    texts[0] = "a";
    texts[2] = (char*) 64;
    char* text = texts[1] = way == 1 ? malloc(2) : malloc(9);
    if (way != 4) memcpy(text, "bc", way == 2 ? 2 : 3);
    if (way == 3) free(text);
    if (way == 4) strcat(text, "bc");
    return texts;
}"""
TEXT_ENDINGS = [
    (0, ["a", "bc"], "AC", ""),
    (0, ["a", "bc", ""], "RE", "`solution(...)[2]` points to no memory"),
    (1, ["a", "bc"], "RE", "(bytes allocated: 2)"),
    (2, ["a", "bc"], "RE", "no '\\0' at index 2"),
    (3, ["a", "bc"], "RE", "already released"),
    (4, ["a", "bc"], "RE", "no '\\0' at index 0"),
]
ROWS = """#include <stdlib.h>
int global[2000][2];
int** solution(int way) {
    int **rows = malloc(2000 * sizeof(int*)), *flat = malloc(sizeof global);
    if (way == 4) return rows = calloc(4, sizeof(int*)), rows[1] = calloc(1, sizeof(int)), rows;
    for (int at = 0; at < (way == 3 ? 1 : 2000); at++) {
        rows[at] = way == 0 ? malloc(8) : way == 1 ? flat + 2 * (1999 - at) : global[at];
        rows[at][0] = at, rows[at][1] = 0;
    }
    return rows;
}"""
ROW_ENDINGS = [
    *((way, [[at, 0] for at in range(2000)], "AC", "") for way in range(3)),
    (0, [[0], [1, 0]], "AC", ""),
    (0, [[0, 0, 0]], "WA", "got 2"),
    (3, [[0, 0], [1, 0]], "WA", "got 1"),
    (4, [[], [0], [], []], "AC", ""),
    (4, [[], [0], [], [], []], "WA", "got 4"),
    (4, [[], [0], [], [0]], "RE", "`solution(...)[3]` is NULL"),
]


def check_answers(folder):
    for source, more, endings in [
        (ARRAYS, [[0, 1, 2, 3]], ARRAY_ENDINGS),
        (TEXTS, [], TEXT_ENDINGS),
        (ROWS, [], ROW_ENDINGS),
    ]:
        cases = [{"input": [way, *more], "expected": expected} for way, expected, *_ in endings]
        folder.problem({"cases": cases}, None)
        folder.write("practice/p.c", source)
        for case, (way, _, verdict, said) in zip(
            folder.cases("practice/p.c"), endings, strict=True
        ):
            assert (case["verdict"], said in case["message"]) == (verdict, True), (way, case)


@compiles
def test_a_returned_pointer_is_read_as_far_as_the_answer_needs(folder):
    check_answers(folder)


@compiles
def test_so_it_is_with_clang(folder):
    folder.environment["JUDGE_CXX"] = clang_with_libcxx()
    check_answers(folder)


@compiles
def test_rows_in_any_order_may_differ_in_length(folder):
    cases = [{"input": [1], "expected": [[7], [8, 9]]}]
    folder.problem({"compare": "unordered", "cases": cases}, None)
    source = """int** solution(int n) {
        int **rows = malloc(2 * sizeof *rows), *one = malloc(4), *two = malloc(8);
        one[0] = 7, two[0] = 8, two[1] = 9, rows[0] = two, rows[1] = one;
        return rows; }"""
    assert folder.verdicts(folder.write("practice/p.c", source)) == ["AC"]


EVENS = {
    "params": {"xs": "list[int]"},
    "returns": "list[int]",
    "constraints": ["1 <= len(xs) <= 5", "0 <= xs[i] <= 9"],
    "cases": [{"input": [[1, 2]], "expected": [2]}],
}
KEEPS_EVENS = """int* solution(int xs[], size_t xs_len) {
    int *kept = memcpy(malloc(4 * xs_len + %d), xs, 4 * xs_len), count = 0;
    for (int at = 0; at < xs_len; at++) if (xs[at] %% 2 == 0) kept[count++] = xs[at];
    return %s; }"""


@compiles
def test_only_a_block_of_the_answers_length_gives_an_expected_value(folder):
    folder.problem(EVENS, None)
    attempt = folder.write("practice/p.py", "def solution(xs): return [x for x in xs if x % 2 < 1]")
    exact = folder.write("exact/p.c", KEEPS_EVENS % (0, "realloc(kept, 4 * count)"))
    assert (
        folder.json("stress", attempt, "--against", exact, "--tries", 30, status=0)["tried"] == 30
    )
    spare = folder.write("spare/p.c", KEEPS_EVENS % (40, "kept"))
    found = folder.json("stress", attempt, "--against", spare, "--tries", 30)
    assert found["counterexample"] is None
    assert "cannot be told" in found["trusted_failure"]["message"]
    assert folder.json("stress", spare, "--against", attempt, "--tries", 30, status=0)["ok"]
    assert folder.json("stress", spare, "--tries", 30)["counterexample"] is None
    full = folder.write("full/p.c", KEEPS_EVENS % (0, "kept"))
    assert "got 2" in folder.judge("trust", full, status=2).stderr
    folder.judge("trust", exact, status=0)


SAME = function_problem(lambda s: s, ["ab", "c"])
TRAPS = [
    ("MallocCountsBytes", function_problem(lambda n: [n] * n, [3]), "int* solution(int n) {\nint* xs = malloc(n); for (int i = 0; i < n; i++) xs[i] = n; return xs; }"),
    ("MallocDoesNotClear", SAME, "char* solution(const char* s) {\nchar* copy = malloc(9); return strcat(copy, s); }"),
    ("TerminatorNeedsRoom", SAME, "char* solution(const char* s) { char* copy;\ncopy = malloc(strlen(s)); return strcpy(copy, s); }"),
    ("ComparesAddresses", function_problem(lambda s: int(s == "a"), ["a", "b"]), 'int solution(const char* s) {\nreturn s == "a"; }'),
    ("SizeOfAPointer", function_problem(lambda xs: len(xs), [[1], [1, 2]]), "int solution(int xs[], size_t xs_len) {\nreturn sizeof(xs) / sizeof(int); }"),
    ("MultipliesAsInt", function_problem(lambda n: n * n, [70_000, 2]), "long long solution(int n) {\nint same = n; return (n * same) | 0; }"),
    ("AbsTakesAnInt", function_problem(lambda n: abs(n), [-(2**40), 2]), "long long solution(long long n) {\nreturn abs(n); }"),
    ("ComparatorSubtracts", function_problem(lambda xs: min(xs), [[2**32 + 1, 1], [2, 1]]), "int order(const void* a, const void* b) {\nreturn *(long long*) a - *(long long*) b; }\nlong long solution(long long xs[], size_t xs_len) { qsort(xs, xs_len, 8, order); return xs[0]; }"),
    ("IntegerDivision", function_problem(lambda n: n / 2, [3, 2]), "double solution(int n) {\nreturn n / 2; }"),
]  # fmt: skip


@compiles
@pytest.mark.parametrize(("name", "problem", "source"), TRAPS, ids=[each[0] for each in TRAPS])
def test_a_trap_that_causes_the_failure_is_named(folder, name, problem, source):
    assert traps_in(folder, ("c", source), problem) == [(name, 2)]


@compiles
def test_an_edit_is_found_in_a_solution_that_returns_an_array(folder):
    problem = function_problem(lambda xs: [x + 1 for x in xs], [[3, 1], [2]])
    source = """int* solution(int xs[], size_t xs_len) { int* more = calloc(xs_len, 4);
        for (int at = 1; at < xs_len; at++) more[at] = xs[at] + 1;
        return more; }"""
    (clue,) = clues_to(folder, ClueKind.EDIT, "c", source, problem)
    assert str(clue.text).startswith("On line 2, change `1` to `0`.")
