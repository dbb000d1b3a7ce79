import re
import shlex

import pytest
from judge.practice.marking import Mark, efficiency_limit, score_of

from judge.practice.suite import Test as Line
from judge.problems.model import HiddenTest
from tests.diagnose.test_stress import LARGEST, RIGHT, WRONG
from tests.processes import SPIN
from tests.shapes import problem_with

HIDDEN = {
    "accuracy": [{"name": "small", "size": 4, "count": 20}],
    "efficiency": [{"name": "big"}],
    "efficiency_points": 50,
}
DECLARED = LARGEST | {"hidden": HIDDEN}
SLOW = "import time\nsolution = lambda xs: time.sleep(len(xs) ** 2 * 1e-5) or max(xs)"


def submit(folder, source, *flags, **options):
    folder.write("practice/p.py", source)
    return folder.json("submit", "p", *flags, **options)


def test_results_come_in_the_sites_form(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", WRONG)
    said = folder.judge("submit", "p", "--blind", status=1).stdout
    assert re.sub(r"[\d.]+ms, [\d.]+MB", "...", said).splitlines()[2:] == [
        "정확성  테스트",
        "테스트 1 〉 통과 (...)",
        "테스트 2 〉 실패 (...)",
        "효율성  테스트",
        "테스트 1 〉 통과 (...)",
        "",
        "채점 결과",
        "정확성: 25.0",
        "효율성: 50.0",
        "합계: 75.0 / 100.0",
    ]


def test_blind_json_gives_nothing_away(folder):
    folder.problem(DECLARED, RIGHT)
    result = submit(folder, "def solution(xs):\n    print(xs)\n    raise KeyError(xs)", "--blind")
    assert result["counterexample"] is None
    for case in result["runs"][0]["cases"]:
        assert (case["verdict"], case["output"], case["message"]) == ("RE", "", "")
        assert "input" not in case


def test_a_failure_is_shrunk_and_the_advice_saves_it(folder):
    folder.problem(DECLARED, RIGHT)
    assert submit(folder, WRONG, status=1)["counterexample"]["input"] == {"xs": [-1]}
    advice = folder.judge("submit", "p").stdout.partition("To keep it as a case: judge ")[2]
    folder.judge(*shlex.split(advice), status=0)
    assert folder.verdicts("practice/p.py") == ["AC", "WA"]


def test_the_wrong_complexity_fails_efficiency_and_is_shown_its_growth(folder):
    folder.problem(DECLARED, RIGHT)
    result = submit(folder, SLOW, status=1)
    assert result["score"] == {"accuracy": 50, "efficiency": 0, "total": 50}
    assert result["profile"]["growth"] == "n²"


def test_a_slower_machine_raises_the_limit_instead_of_failing_the_attempt(folder):
    delay = folder.write("delay", "0")
    source = f"""
        import time

        def solution(xs):
            time.sleep(float(open({str(delay)!r}).read()) * FACTOR * (len(xs) == 5000))
            return max(xs)
        """
    folder.problem(DECLARED, source.replace("FACTOR", "1"))
    submit(folder, RIGHT, "--no-sandbox", status=0)
    delay.write_text("0.3")
    submit(folder, source.replace("FACTOR", "5"), "--no-sandbox", status=0)


def test_timing_out_everywhere_waits_out_few_limits(folder):
    many = {"accuracy": [{"name": f"t{n}", "size": 3, "count": 5} for n in range(6)]}
    folder.problem(LARGEST | {"hidden": many, "limits": {"time": 10}}, RIGHT)
    result = submit(folder, f"def solution(xs):\n    {SPIN}", status=1)
    assert [case["verdict"] for case in result["runs"][0]["cases"]] == ["TLE"]
    assert (result["not_judged"], result["score"]["total"]) == (6, 0)


@pytest.mark.parametrize(("reference", "limit"), [(0.001, 1), (0.2, 4), (1, 10), (4, 20)])
def test_the_efficiency_limit_follows_the_reference(reference, limit):
    assert efficiency_limit(problem_with({}, ""), reference) == limit


def test_one_failure_in_thousands_is_not_rounded_up_to_100():
    class Passed(Mark):
        passed = True

    line = Line("t", [], HiddenTest("t"))
    marks = [Passed(line, None, None)] * 5000
    assert score_of(problem_with({}, ""), marks).total == 100
    assert score_of(problem_with({}, ""), [*marks, Mark(line, None, None)]).total == 99.9


def test_constraints_and_a_reference_are_enough(folder):
    folder.problem(LARGEST, RIGHT)
    assert submit(folder, RIGHT, status=0)["score"] == {
        "accuracy": 70,
        "efficiency": 30,
        "total": 100,
    }
    submit(folder, WRONG, "--blind", status=1)
    submit(folder, "solution = lambda xs: max(xs[:4000])", "--blind", status=1)


@pytest.mark.parametrize(
    ("problem", "reference", "words"),
    [({"cases": LARGEST["cases"]}, RIGHT, "no constraints"), (LARGEST, None, "no reference")],
)
def test_with_nothing_hidden_it_says_so(folder, problem, reference, words):
    folder.problem(problem, reference)
    assert submit(folder, WRONG, status=0)["hidden_tests"] == 0
    assert f"no hidden tests: it has {words}" in folder.judge("submit", "p").stdout


def test_a_failing_reference_is_not_the_attempts_fault(folder):
    folder.problem(DECLARED, "solution = lambda xs: max(xs[0], xs[1], *xs)")
    assert "not to blame" in submit(folder, RIGHT, status=3)["errors"][0]["remedy"]
    assert folder.json("history")["submissions"] == []


def test_an_unknown_family_is_refused_with_its_line(folder):
    folder.problem(
        "hidden:\n  accuracy:\n    - {name: a, family: tie}\ncases: [{input: [1], expected: 2}]"
    )
    for command in ("submit", "check"):
        assert "p.yaml:3: there is no family" in folder.judge(command, "p", status=2).stderr


def test_the_cache_is_used_until_its_origins_change_or_it_is_damaged(folder):
    log, cache = folder.write("log", ""), folder.path / ".judge/cache/p.json"
    reference = f"def solution(xs):\n    open({str(log)!r}, 'w').write('x')\n    return max(xs)\n"

    def was_rebuilt():
        log.write_text("")
        submit(folder, RIGHT, "--no-sandbox", status=0)
        return bool(log.read_text())

    folder.problem(DECLARED, reference)
    assert [was_rebuilt(), was_rebuilt()] == [True, False]
    folder.judge("add", "p", "--input", "[[7]]", "--no-sandbox", status=0)
    assert not was_rebuilt()
    for change in (
        lambda: folder.write("solutions/p.py", reference + "# edited"),
        lambda: folder.write("cases/p.py", "generate_one = lambda draw: [[1]]"),
        lambda: folder.write("cases/p.yaml", folder.read("cases/p.yaml").replace("5000", "4000")),
        lambda: cache.write_bytes(cache.read_bytes().replace(b"[[[[", b"[[[[9,", 1)),
        lambda: cache.write_bytes(b""),
    ):
        change()
        assert [was_rebuilt(), was_rebuilt()] == [True, False]
