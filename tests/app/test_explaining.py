"""When a counter-example is shown, what is said of its size, and where it was confirmed."""

import re

import pytest

from judge.app.diagnosis import FoundSoFar
from judge.app.submit import Explained, Scored, SubmitOptions, submit
from judge.app.submit import Tested as Judged
from judge.problems.model import Group
from judge.sandbox.box import Box
from tests.largest import DECLARED, HIDDEN, LARGEST, RIGHT, WITH_STRICT, WRONG
from tests.toolchains import needing

LONG = LARGEST | {"hidden": {"accuracy": [*HIDDEN["accuracy"], {"name": "long", "size": 300}]}}


def submitted(folder, source, suffix="py", **options):
    path = folder.write(f"practice/p.{suffix}", source)
    return folder.call(submit, str(path), "p", SubmitOptions(gives_a_clue=False, **options))


def test_a_failure_comes_before_the_score_and_its_explanation_before_the_strict_tests(folder):
    folder.problem(WITH_STRICT, RIGHT)
    submitted(folder, "solution = lambda xs: max(xs) + (xs != [1, 3])")
    events = [e for e in folder.events if not isinstance(e, Judged) or _is_strict(e)]
    order = [type(e) for e in events if isinstance(e, FoundSoFar | Scored | Explained | Judged)]
    assert list(dict.fromkeys(order)) == [FoundSoFar, Scored, Explained, Judged]


def _is_strict(event):
    return event.tested.test.group is Group.STRICT


def test_a_blind_submission_shows_no_input_on_the_way(folder):
    folder.problem(DECLARED, RIGHT)
    assert submitted(folder, WRONG, is_blind=True).score.total < 100
    assert folder.yielded(FoundSoFar) == []


@pytest.mark.sweep
def test_size_is_blamed_only_if_no_smaller_input_failed(folder):
    folder.problem(LONG, RIGHT)
    found = submitted(folder, "solution = lambda xs: max(xs) + (len(xs) > 150)").diagnosis
    note = found.size_note
    assert 150 < len(found.counterexample.case.arguments[0]) == note.size < 170
    assert note.largest <= 150
    assert note.count >= 30
    crashes_too = "solution = lambda xs: max(xs) + (len(xs) > 150) + 0 // (not 9 < len(xs) < 151)"
    assert submitted(folder, crashes_too).diagnosis.size_note is None
    assert submitted(folder, WRONG).diagnosis.size_note is None


@pytest.mark.parametrize("suffix", [needing("javascript", "js", sweeps=["javascript"])])
def test_a_slow_starting_language_is_shrunk_in_few_processes(folder, monkeypatch, suffix):
    folder.problem(LONG, RIGHT)
    jobs, run = [], Box.run
    monkeypatch.setattr(Box, "run", lambda *given: jobs.append(given) or run(*given))
    source = "const solution = (xs) => Math.max(...xs) + (xs.filter((x) => x > 0).length > 7);"
    submitted(folder, source, suffix, explains=False)
    jobs.clear()
    found = submitted(folder, source, suffix).diagnosis.counterexample
    assert found.case.arguments == [[1] * 8]
    assert len(jobs) < 100


@pytest.mark.parametrize("suffix", [needing("javascript", "js", sweeps=["javascript"])])
def test_what_fails_only_in_a_shared_process_is_never_shown(folder, suffix):
    folder.problem(LONG, RIGHT)
    source = """
        function solution(xs) {
            const isShared = !(() => {}).constructor('return this')()['set' + 'Timeout'];
            return Math.max(...xs) + (xs.length > 5 || isShared);
        }
    """
    found = submitted(folder, source, suffix).diagnosis.counterexample
    shown = [found, *(each.result for each in folder.yielded(FoundSoFar))]
    assert all(len(each.case.arguments[0]) > 5 for each in shown)
    assert len(found.case.arguments[0]) < 300


@pytest.mark.sweep
def test_a_terminal_replaces_the_input_in_place_and_a_pipe_gets_only_the_last(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", WRONG)
    terminal = folder.terminal("submit", "p")
    assert terminal.finish() == 1
    assert "so far" in terminal.screen
    lines = []
    for line in terminal.screen.split("\r\n"):
        for up in re.findall(r"\x1b\[(\d+)A\x1b\[J", line):
            del lines[-int(up) :]
        lines.append(re.sub(r"\x1b\[[\d;]*\w", "", line.rpartition("\r")[2]))
    piped = folder.judge("submit", "p", status=1).stdout
    assert "so far" not in "".join([*lines, piped])

    def outline(text):
        return re.findall(r"^(?:테스트 \d+|합계.*|WA.*|  xs.*)", text, re.MULTILINE)

    assert outline("\n".join(lines)) == outline(piped) != []
