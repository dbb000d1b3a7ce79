"""The user's work and the library stay apart."""

import shutil
import time

import pytest

import judge
from judge.app.browse import Filter, list_problems
from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_review import finish_exam
from judge.app.history import submissions
from judge.app.importing import import_pages, new_problem
from judge.app.own_code import find_own_code
from judge.app.restoring import restore
from judge.app.start import start
from judge.app.today import today
from judge.messages.practice import ProblemIsGone
from tests.folder import DOUBLE, DOUBLER, ROOT
from tests.importing.pages import EXAMPLES, readme, table
from tests.library.proofs import attempts

CARPET, PRICES = (
    (ROOT / f"solutions/{name}.py").read_text("utf-8") for name in ("carpet", "stock_prices")
)
THIN_CARPET = "def solution(brown, yellow):\n    return [yellow + 2, 3]\n"
CLOSES = "closes\tresult\n[3, 1, 4]\t[3, 3, 4]\n"


def submitted(folder, name, source, **options):
    folder.write(f"practice/{name}.py", source)
    return judge.submit(name, workspace=folder.path, **options)


def adding(folder, *cases, **settings):
    listed = [{"input": given, "expected": expected} for given, expected in cases]
    folder.problem({"id": 42842, "extends": "library", "cases": listed} | settings, None, "carpet")


def carpet_but_for(given, wrong):
    changed = f"solution = lambda *given: {wrong} if [*given] == {given} else right(*given)"
    return f"{CARPET}\nright = solution\n{changed}"


def standings(folder, text):
    listed = folder.call(list_problems, Filter(text=text)).problems
    return {each.problem.name: each.standing.value for each in listed}


def test_a_mistyped_case_costs_nothing_and_is_pointed_out(folder):
    adding(folder, ([14, 6], [5, 4]), ([12, 4], [9, 9]))
    result = submitted(folder, "carpet", CARPET).to_dict()
    assert (result["score"]["total"], result["ok"], result["counterexample"]) == (100, True, None)
    assert [case["verdict"] for case in result["own_cases"]] == ["AC", "WA"]
    for command, status in (("submit", 0), ("run", 1)):
        said = folder.judge(command, "carpet", status=status).stdout
        assert "expects [9, 9], but the reference returns [4, 4]" in said
        assert said.index("example 1") < said.index("Your own cases") < said.index("case 1")
    assert judge.stress("carpet", workspace=folder.path, tries=30).ok
    assert "case 2" not in [test.name for test in folder.call(submissions)[0].tests]


@pytest.mark.parametrize("wrong", ["[0, 0]", "1 / 0"])
def test_a_case_outside_the_limits_is_called_that(folder, wrong):
    adding(folder, ([6000, 4], [4, 4]))
    folder.write("practice/carpet.py", carpet_but_for([6000, 4], wrong))
    assert "not an input that the problem allows" in folder.judge("run", "carpet").stdout
    assert "not an input that the problem allows" in folder.judge("why", "carpet", status=0).stdout


def test_why_explains_a_failure_that_only_the_users_own_case_finds(folder):
    adding(folder, ([12, 4], [9, 9]), ([1996, 210755], [693, 307]))
    folder.write("practice/carpet.py", carpet_but_for([1996, 210755], "[0, 0]"))
    said = folder.judge("why", "carpet", status=1).stdout
    assert "expects [9, 9], but the reference returns [4, 4]" in said
    found = folder.json("why", "carpet")["counterexample"]
    assert (found["input"], found["expected"]) == ({"brown": 1996, "yellow": 210755}, [693, 307])


def test_nothing_of_the_users_moves_a_score(folder):
    def score(source):
        return submitted(folder, "carpet", source, explain=False).score

    before = score(THIN_CARPET)
    easy = [([2 * yellow + 6, yellow], [yellow + 2, 3]) for yellow in range(10, 14)]
    adding(folder, *easy, hidden={"accuracy": []}, compare="unordered", limits={"time": "1ms"})
    folder.write("cases/carpet.py", "check = lambda *_: True")
    folder.write("solutions/carpet.py", THIN_CARPET)
    assert (score(THIN_CARPET), score(CARPET)) == (before, 100)
    (caveat,) = submitted(folder, "carpet", CARPET).to_dict()["caveats"]
    assert "limits, compare, hidden, carpet.py" in caveat


@pytest.mark.sweep
def test_a_kept_strict_counter_example_still_costs_no_points(folder):
    (mistake,) = (each for each in attempts("accepted", ["consecutive_sums"]) if each.smallest)
    folder.judge("submit", mistake.path, "-p", mistake.problem, "--save", status=0)
    result = judge.submit(mistake.path, problem=mistake.problem, workspace=folder.path)
    assert (result.score, result.to_dict()["own_cases"][0]["verdict"]) == (100, mistake.verdict)


@pytest.mark.sweep
def test_what_the_user_keeps_in_solutions_is_judged_and_never_trusted(folder):
    adding(folder)
    folder.write("solutions/carpet.py", THIN_CARPET)
    assert "WA" in folder.verdicts()
    assert set(folder.verdicts("carpet", "--reference")) == {"AC"}
    assert "returns [5, 4]" in folder.judge("add", "carpet", "--input", "[14, 6]").stdout
    assert 0 < judge.submit("carpet", workspace=folder.path).score < 100


def test_the_librarys_reference_is_never_recorded_as_the_users(folder):
    assert judge.submit("carpet", workspace=folder.path).score == 100
    assert folder.call(submissions) == []


@pytest.mark.parametrize("is_by_hand", [False, True])
@pytest.mark.sweep
def test_a_problem_with_a_librarys_name_takes_nothing_of_it(folder, is_by_hand):
    assert submitted(folder, "stock_prices", PRICES).status == "solved"
    if is_by_hand:
        folder.problem("cases: [{input: {closes: [1]}, expected: [1]}]", None, "stock_prices")
        folder.call(start, "stock_prices")
    else:
        folder.call(new_problem, "stock_prices", CLOSES)
    assert folder.read("practice/stock_prices.py").startswith("def solution(closes):")
    assert folder.read("practice/stock_prices_42584.py") == PRICES
    both = {"stock_prices": "untried", "stock_prices_42584": "solved"}
    assert standings(folder, "stock_prices") == both

    refused = folder.judge("add", "stock_prices", "--input", "[[5, 2, 9]]", status=2)
    assert "no reference" in refused.stderr
    for query in ("42584", "주식가격", "stock_prices_42584", "practice/stock_prices_42584.py"):
        assert judge.run(query, workspace=folder.path).ok
    folder.judge("add", "주식가격", "--input", "[[5, 2, 9]]", status=0)
    assert standings(folder, "stock_prices") == both
    (folder.path / "practice/stock_prices_42584.py").unlink()
    assert folder.call(restore, 1, None, False).file.name == "stock_prices_42584.py"


@pytest.mark.parametrize(
    "text",
    ["", "```yaml\nid: 42842\nextends: library\n```", "id: 4284\nextends: library\ncases: []"],
)
def test_a_broken_file_of_additions_moves_no_code(folder, text):
    submitted(folder, "carpet", CARPET)
    folder.write("cases/carpet.yaml", text)
    assert "error: cases/carpet.yaml" in folder.judge("run", "carpet", status=2).stderr
    assert folder.read("practice/carpet.py") == CARPET


def test_a_deleted_problem_leaves_nothing_to_the_librarys_of_that_name(folder):
    folder.problem(name="carpet", solution=None)
    submitted(folder, "carpet", DOUBLER)
    (folder.path / "cases/carpet.yaml").unlink()
    assert "no attempt yet" in folder.judge("run", "카펫", status=0).stderr
    assert standings(folder, "carpet") == {"carpet_42842": "untried"}

    (folder.path / "practice/carpet.py").unlink()
    assert folder.call(start, "카펫").path.name == "carpet.py"
    folder.judge("add", "carpet", "--input", "[14, 6]", status=0)
    assert standings(folder, "carpet") == {"carpet": "untried"}
    assert folder.json("history", "summary")["examples_passed"] == []
    assert [len(folder.call(submissions, query)) for query in ("carpet", None)] == [0, 1]


def test_a_file_that_lacks_only_extends_is_told_so_and_then_finds_its_code(folder):
    folder.write("cases/carpet.yaml", "cases: [{input: [14, 6], expected: [5, 4]}]\n")
    assert "add the line `extends: library`" in folder.judge("run", "carpet", status=2).stderr
    assert submitted(folder, "carpet", CARPET).status == "examples-passed"
    folder.write("cases/carpet.yaml", folder.read("cases/carpet.yaml") + "extends: library")
    assert judge.submit("카펫", workspace=folder.path).to_dict()["id"] == 2
    assert standings(folder, "carpet") == {"carpet": "solved"}


def test_a_misspelt_parameter_is_refused_and_never_swapped(folder):
    adding(folder, ({"yellow": 6, "brwon": 14}, [5, 4]))
    assert "Did you mean `brown`?" in folder.judge("run", "carpet", status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "id: 42842\nextends: library\ntags: [x]",
        "id: 42842\ntags:\n- x\n",
        '{"id": 42842, "tags": ["x"]}',
    ],
)
def test_additions_need_no_cases(folder, text):
    folder.write("cases/carpet.yaml", text)
    folder.judge("add", "carpet", "--input", "[14, 6]", status=0)
    shown = folder.json("show", "carpet")
    assert (shown["tags"][-1], shown["cases"][-1]["expected"]) == ("x", [5, 4])


def test_check_blames_the_users_case_where_it_contradicts_the_librarys(folder):
    adding(folder, ([10, 2], [3, 4]))
    assert "Correct or delete yours" in folder.judge("check", status=2).stderr


def test_an_attempt_outlives_the_import_that_named_it(folder):
    folder.write("practice/42842_카펫.py", THIN_CARPET)
    assert "WA" in judge.run("carpet", workspace=folder.path).verdicts


def test_an_id_on_another_problems_cases_hides_nothing(folder):
    folder.problem(f"id: 42842\n{DOUBLE}", name="mine")
    assert submitted(folder, "mine", DOUBLER).status == "examples-passed"
    assert standings(folder, "42842") == {"mine": "examples-passed", "carpet": "untried"}
    assert folder.read("cases/mine.yaml") == f"id: 42842\n{DOUBLE}"


def test_a_problem_with_an_id_keeps_its_history_under_a_new_name(folder):
    folder.problem(f"id: 900001\n{DOUBLE}", None)
    submitted(folder, "p", DOUBLER)
    (folder.path / "cases/p.yaml").rename(folder.path / "cases/renamed.yaml")
    assert standings(folder, "renamed") == {"renamed": "examples-passed"}


def test_the_review_of_a_deleted_problem_judges_no_other(folder):
    folder.problem(name="mine")  # The start of `mining_minerals`.
    folder.call(start_exam, ExamRequest(problems=["mine"]))
    submitted(folder, "mine", "solution = lambda n: 0")
    (folder.path / "cases/mine.yaml").unlink()
    report = folder.call(finish_exam)
    assert (report.diagnoses, [*map(type, report.errors)]) == ({}, [ProblemIsGone])


def test_an_import_changes_neither_tags_nor_the_names_of_tests(folder):
    before = folder.call(list_problems, Filter(tags=["math"])).problems
    page = "<p>내 페이지</p>" + EXAMPLES + table(["brown", "yellow", "return"], [10, 2, "[4, 3]"])
    folder.call(import_pages, [str(folder.write("README.md", readme(page, 42842)))])
    after = folder.call(list_problems, Filter(tags=["math"])).problems
    assert sorted(each.entry.key for each in after) == sorted(e.entry.key for e in before)
    submitted(folder, "carpet", CARPET)
    folder.environment["JUDGE_LANG"] = "ko"
    said = folder.judge("history", "show", 1).stdout
    assert "가장 긴 테두리" in said
    assert "작은 카펫" in said


def test_a_clone_of_the_judge_is_a_workspace_whose_library_is_left_alone(folder):
    for name in ("cases/carpet.yaml", "cases/carpet.py", "solutions/carpet.py", "judge/version.py"):
        shutil.copy(ROOT / name, folder.write(name, ""))
    folder.write("library/carpet/proved", "")
    folder.problem(name="mine")
    folder.judge("add", "carpet", "--input", "[12, 4]", "--expected", "[9, 9]", status=0)
    assert judge.submit("carpet", workspace=folder.path).to_dict()["id"] is None
    assert submitted(folder, "carpet", CARPET).score == 100
    assert judge.run("carpet", workspace=folder.path).verdicts[-1] == "WA"
    assert judge.run("mine", workspace=folder.path).ok
    assert folder.read("cases/carpet.yaml") == (ROOT / "cases/carpet.yaml").read_text("utf-8")
    assert "extends: library" in folder.read("my_cases/carpet.yaml")


def test_an_untouched_starter_is_not_taken_for_the_learners_work(folder):
    folder.write("cases/.keep", "")
    judge.submit(folder.write("old/carpet.py", THIN_CARPET), workspace=folder.path, explain=False)
    folder.call(start, "carpet")
    assert not folder.call(today, time.time()).begun["carpet"].is_edited
    assert folder.call(find_own_code, "carpet", None).solution.source == THIN_CARPET
    assert folder.call(find_own_code, "practice/carpet.py", None).solution.source != THIN_CARPET
    folder.call(restore, 1, folder.path / "practice/carpet.py", False)
    assert folder.read("practice/carpet.py") == THIN_CARPET
    folder.write("practice/carpet.py", CARPET)
    assert folder.call(today, time.time()).begun["carpet"].is_edited
    assert folder.call(find_own_code, "carpet", None).solution.source == CARPET
    (folder.path / "practice/carpet.py").rename(folder.path / "practice/carpet.sql")
    assert folder.call(today, time.time()).begun["carpet"].is_edited  # SQL has no starter for it.


def test_the_last_words_on_a_score_of_the_librarys_reference_say_whose_it_is(folder):
    *_, said, advice = folder.judge("submit", "carpet", status=0).stdout.splitlines()
    assert ("not your code" in said, advice) == (True, "To solve it yourself: judge start carpet")
