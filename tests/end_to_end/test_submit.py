import re
import shlex

import pytest

from tests.largest import DECLARED, RIGHT, WITH_STRICT, WRONG, WRONG_WHEN_LONG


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


@pytest.mark.sweep
def test_the_advice_after_a_failure_saves_it(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", WRONG)
    advice = folder.judge("submit", "p").stdout.partition("To keep it as a case: judge ")[2]
    folder.judge(*shlex.split(advice), status=0)
    assert folder.verdicts("practice/p.py") == ["AC", "WA"]


@pytest.mark.sweep
def test_the_strict_tier_stands_under_the_score(folder):
    folder.problem(WITH_STRICT, RIGHT)
    folder.write("practice/p.py", WRONG_WHEN_LONG)
    said = folder.judge("submit", "p", status=0).stdout
    assert (
        said.index("합계: 100.0") < said.index("Strict tests") < said.index("WA  counter-example")
    )
    folder.judge("submit", "p", "--strict", "--blind", status=1)


def test_a_reader_that_leaves_early_does_not_stop_the_recording(folder):
    folder.problem(DECLARED, RIGHT)
    process = folder.start("submit", "p")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)
    assert len(folder.json("history")["submissions"]) == 1
