import subprocess
import sys
from pathlib import Path

import pytest

from judge.importing.archives import Archived, Page
from tests.archives.figures import Judged, ratios
from tests.folder import ROOT

PAGE = """[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/12944)
메모리: 10 MB, 시간: 25500.5 ms
합계: 100.0 / 100.0
### 문제 설명
시간: 9 ms
"""
RIGHT = "def solution(arr):\n    return sum(arr) / len(arr)\n"


def archive(root, name, **files):
    (root / name).mkdir()
    (root / name / "README.md").write_text(PAGE, "utf-8")
    for suffix, source in files.items():
        (root / name / f"a.{suffix}").write_text(source)


def test_a_ratio_is_the_median_of_the_records_that_are_long_enough():
    def judged(site_ms, ms):
        result = {"total": 100, "tests": [{"ms": 0.1}, {"ms": ms}]}
        return Judged(Archived(Path("a.py"), Page(1, site_ms=site_ms)), "p", result)

    found = [judged(100, 10), judged(100, 25), judged(100, 90), judged(0.01, 50)]
    assert ratios(found, speed=2) == {"p": 0.5}


@pytest.mark.sweep
def test_the_script_tells_the_right_the_wrong_and_the_stub_apart(tmp_path):
    archive(tmp_path, "right", py=RIGHT)
    archive(tmp_path, "wrong", py=RIGHT.replace("sum(arr)", "abs(sum(arr))"))
    archive(tmp_path, "stub", py="def solution(arr):\n    return 0\n")
    command = [sys.executable, "-m", "tests.archives", tmp_path, "--problem", "average"]
    said = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").splitlines()
    assert "wrong on an example, and set aside: 1" in said
    assert "programs that score 100: 1 of 2 (50.0%)" in said
    assert "wrong, with a legal counter-example: 1 of 1 (100.0%)" in said
    assert "problems within 3x of the site's time: 0 of 1 (0.0%)" in said
