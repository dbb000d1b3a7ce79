import shutil

import pytest

import judge
from judge.app.history import submissions
from judge.app.status import Status, status_of_error
from judge.app.submit import Scored, SubmitOptions, submit
from judge.messages import practice as say
from judge.messages.base import Message
from judge.messages.errors import InputError, MissingToolError
from judge.messages.wording import ENGLISH
from judge.practice.score import Score
from judge.practice.standing import Standing
from judge.report.documents.submit import submit_document
from tests.folder import DOUBLE, DOUBLER, ROOT, cached_tests
from tests.largest import DECLARED, LARGEST, RIGHT, SLOW, WITH_STRICT, WRONG, WRONG_WHEN_LONG
from tests.processes import SPIN


def submitted(folder, source, is_confined=True, **options):
    folder.write("practice/p.py", source)
    return folder.call(submit, "p", None, SubmitOptions(**options), is_confined=is_confined)


def document(folder, source, **options):
    folder.write("practice/p.py", source)
    return judge.submit("p", workspace=folder.path, **options).to_dict()


def test_a_wrong_answer_costs_its_share_and_is_shrunk(folder):
    folder.problem(DECLARED, RIGHT)
    report = submitted(folder, WRONG)
    assert report.score == Score(accuracy=25, efficiency=50, total=75)
    assert (report.status, report.standing) == (Status.FAILED, Standing.UNSOLVED)
    assert report.diagnosis.counterexample.case.arguments == [[-1]]


def test_blind_json_gives_nothing_away(folder):
    folder.problem(WITH_STRICT, RIGHT)
    report = submitted(
        folder, "def solution(xs):\n    print(xs)\n    raise KeyError(xs)", is_blind=True
    )
    result = submit_document(report, ENGLISH)
    assert result["counterexample"] is result["strict_counterexample"] is None
    assert result["strict"] == [{"name": "strict 1", "verdict": "RE"}]
    for case in result["runs"][0]["cases"]:
        assert (case["verdict"], case["output"], case["message"]) == ("RE", "", "")
        assert "input" not in case


@pytest.mark.sweep
def test_the_wrong_complexity_fails_efficiency_and_is_shown_its_growth(folder):
    folder.problem(DECLARED, RIGHT)
    result = document(folder, SLOW)
    assert result["score"] == {"accuracy": 50, "efficiency": 0, "total": 50}
    assert result["profile"]["growth"] in ("n²", None)  # A sleep can be late.
    assert result["profile"]["seconds_at_largest"] >= result["profile"]["time_limit"]


@pytest.mark.parametrize("is_strict", [False, True])
@pytest.mark.sweep
def test_a_strict_test_is_explained_costs_no_points_and_fails_only_when_asked(folder, is_strict):
    folder.problem(WITH_STRICT, RIGHT)
    result = document(folder, WRONG_WHEN_LONG, strict=is_strict)
    assert (result["score"]["total"], result["status"], result["ok"]) == (
        100,
        "solved",
        not is_strict,
    )
    assert result["strict"] == [{"name": "longest", "verdict": "WA"}]
    assert (result["counterexample"], len(result["strict_counterexample"]["input"]["xs"])) == (
        None,
        41,
    )
    (recorded,) = folder.call(submissions)
    assert [test.name for test in recorded.tests] == ["case 1", "small"]


def test_strict_tests_run_even_after_a_failure(folder):
    folder.problem(WITH_STRICT, RIGHT)
    report = submitted(folder, "solution = lambda xs: 1001")
    assert [each.result.verdict.name for each in report.strict] == ["WA"]
    assert report.diagnosis
    assert not report.strict_diagnosis


@pytest.mark.sweep
def test_a_slower_machine_raises_the_limit_instead_of_failing_the_attempt(folder):
    delay = folder.write("delay", "0")
    source = f"""
        import time

        def solution(xs):
            time.sleep(float(open({str(delay)!r}).read()) * FACTOR * (len(xs) == 2000))
            return max(xs)
        """
    folder.problem(DECLARED, source.replace("FACTOR", "1"))
    assert submitted(folder, RIGHT, is_confined=False).score.total == 100
    delay.write_text("0.3")
    assert submitted(folder, source.replace("FACTOR", "5"), is_confined=False).score.total == 100


@pytest.mark.sweep
def test_timing_out_everywhere_waits_out_few_limits(folder):
    many = {"accuracy": [{"name": f"t{n}", "size": 3, "count": 5} for n in range(6)]}
    folder.problem(LARGEST | {"hidden": many, "limits": {"time": 10}}, RIGHT)
    result = document(folder, f"def solution(xs):\n    {SPIN}")
    assert [case["verdict"] for case in result["runs"][0]["cases"]] == ["TLE"]
    assert (result["not_judged"], result["score"]["total"]) == (6, 0)


def test_constraints_and_a_reference_are_enough_and_give_no_efficiency_group(folder):
    folder.problem(LARGEST, RIGHT)
    report = submitted(folder, RIGHT)
    assert (report.score, report.standing) == (
        Score(accuracy=100, efficiency=0, total=100),
        Standing.SOLVED,
    )
    for source in (WRONG, "solution = lambda xs: max(xs) + (len(xs) == 2000)"):
        assert submitted(folder, source, is_blind=True).score.total < 100


@pytest.mark.parametrize(
    ("problem", "reference", "advice"),
    [
        ({"cases": LARGEST["cases"]}, RIGHT, say.NoTestsWithoutConstraints),
        (LARGEST, None, say.NoTestsWithoutReference),
        ({"cases": LARGEST["cases"]}, None, say.NoTestsWithoutEither),
        (LARGEST | {"hidden": {"accuracy": []}}, RIGHT, say.NoTestsDeclared),
    ],
)
def test_with_nothing_hidden_it_claims_only_the_examples(folder, problem, reference, advice):
    folder.problem(problem, reference)
    report = submitted(folder, reference or RIGHT)
    assert (report.status, report.standing) == (Status.PASSED, Standing.EXAMPLES_PASSED)
    assert list(map(type, folder.yielded(Message))) == [say.OnlyExamplesRan, advice]
    assert folder.call(submissions)[0].standing is Standing.EXAMPLES_PASSED


def test_a_guessed_bound_costs_no_points_and_is_named(folder):
    folder.problem(LARGEST | {"constraints": ["1 <= len(xs) <= 9"]}, RIGHT)
    report = submitted(folder, "solution = lambda xs: min(3, max(xs))")
    assert (report.score.total, report.standing) == (100, Standing.EXAMPLES_PASSED)
    assert not all(each.passed for each in report.strict)
    (caveat,) = folder.yielded(say.TestsRestOnGuesses)
    assert "xs[i]" in str(caveat)


def test_a_toolchain_is_needed_only_by_a_reference_that_is_used(folder, monkeypatch):
    monkeypatch.setenv("JUDGE_JAVAC", "no-such-javac")
    folder.write("solutions/p.java", "class Solution {}")
    folder.problem({"cases": LARGEST["cases"]}, None)
    assert submitted(folder, RIGHT).status is Status.PASSED
    folder.problem(LARGEST, None)
    with pytest.raises(MissingToolError):
        submitted(folder, RIGHT)


def test_a_failing_reference_is_not_the_attempts_fault(folder):
    folder.problem(DECLARED, "solution = lambda xs: max(xs[0], xs[1], *xs)")
    with pytest.raises(say.ReferenceFails, match="not to blame") as raised:
        submitted(folder, RIGHT)
    assert status_of_error(raised.value) is Status.JUDGE_FAILED
    assert folder.call(submissions) == []


def test_an_unknown_family_is_refused_with_its_line(folder):
    folder.problem(
        "hidden:\n  accuracy:\n    - {name: a, family: tie}\ncases: [{input: [1], expected: 2}]"
    )
    with pytest.raises(InputError, match=r"p\.yaml:3: there is no family"):
        submitted(folder, DOUBLER)


def test_it_can_stay_out_of_the_history(folder):
    folder.problem()
    assert submitted(folder, DOUBLER, records=False).number is None
    assert folder.call(submissions) == []


def test_a_problem_that_extends_the_librarys_has_its_own_page_and_the_librarys_tests(folder):
    own = {"id": 42842, "extends": "library", "statement": "내 페이지"}
    folder.problem(
        own | {"cases": [{"input": {"brown": 10, "yellow": 2}, "expected": [4, 3]}]}, None
    )
    report = submitted(folder, "solution = lambda brown, yellow: [4, 3]", is_blind=True)
    assert (report.subject.problem.statement, report.scored[0].passed) == ("내 페이지", True)
    assert report.suite.has_hidden_tests
    assert report.score.total < 100


@pytest.mark.parametrize(
    ("text", "words"),
    [("id: 1", "no problem with its id"), ("id: 42842", "differs from the library's carpet")],
)
def test_extending_what_does_not_fit_is_refused(folder, text, words):
    folder.problem(f"{text}\nextends: library\n{DOUBLE}")
    with pytest.raises(InputError, match=words):
        submitted(folder, DOUBLER)


@pytest.mark.sweep
def test_the_cache_is_used_until_its_origins_change_or_it_is_damaged(folder):
    log, cache = folder.write("log", ""), folder.path / ".judge/cache/p.tests"
    reference = f"def solution(xs):\n    open({str(log)!r}, 'w').write('x')\n    return max(xs)\n"

    def was_rebuilt():
        log.write_text("")
        assert submitted(folder, RIGHT, is_confined=False).score.total == 100
        return bool(log.read_text())

    folder.problem(DECLARED, reference)
    assert [was_rebuilt(), was_rebuilt()] == [True, False]
    folder.problem(DECLARED | {"cases": [{"input": [[7]], "expected": 7}]}, reference)
    assert not was_rebuilt()
    for change in (
        lambda: folder.write("solutions/p.py", reference + "# edited"),
        lambda: folder.write("cases/p.py", "generate_one = lambda draw: [[1]]"),
        lambda: folder.write("cases/p.yaml", folder.read("cases/p.yaml").replace("2000", "1500")),
        lambda: cache.write_bytes(cache.read_bytes()[:-1] + b"T"),
        lambda: cache.write_bytes(b""),
    ):
        change()
        assert [was_rebuilt(), was_rebuilt()] == [True, False]


@pytest.mark.sweep
def test_a_first_submission_is_scored_before_its_strict_tests_are_made(folder):
    name, made = "farthest_nodes", {}
    with folder.context() as context:
        for event in submit(context, name, None, SubmitOptions()):
            if isinstance(event, Scored):  # Stopping here must leave a cache that can be finished.
                made = cached_tests(folder.path, name)
                break
    assert ("most nodes" in made, "most edges" in made) == (True, False)
    report = folder.call(submit, name, None, SubmitOptions())
    assert [each.passed for each in report.strict] == [True, True]
    assert made.items() < cached_tests(folder.path, name).items()


def test_an_upgrade_of_the_judges_code_makes_the_hidden_tests_afresh(folder, tmp_path):
    shutil.copytree(ROOT / "judge", tmp_path / "installed/judge")
    folder.environment["PYTHONPATH"] = str(tmp_path / "installed")
    folder.problem(DECLARED, RIGHT)

    def hidden_tests():
        folder.judge("submit", "p", status=0)
        return cached_tests(folder.path, "p")

    before = hidden_tests()
    assert hidden_tests() == before
    with open(tmp_path / "installed/judge/practice/suite.py", "a") as code:
        code.write("_most_varied = lambda cases, count: cases[:1]\n")
    assert {*map(len, hidden_tests().values())} == {1} != {*map(len, before.values())}


def test_a_fault_of_the_judges_gives_no_score_and_no_record(folder):
    folder.problem()
    folder.write("cases/p.py", "def check(actual, expected, n):\n    return 1 / 0")
    said = folder.judge("submit", folder.write("practice/p.py", DOUBLER), status=3).stdout
    assert ("합계" in said, "there is no score" in said) == (False, True)
    result = judge.submit("p", workspace=folder.path)
    given = result.to_dict()
    assert (result.score, given["score"], given["highest_total"]) == (None, None, None)
    assert folder.call(submissions) == []
