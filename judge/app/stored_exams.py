"""Reads exams from the history, and works out which problems each one had."""

from contextlib import suppress

from judge.messages.errors import InputError
from judge.practice.exam import Exam, read_exams
from judge.practice.history import read_history
from judge.upgrading.stored_names import key_of_name
from judge.workspace.holdings import Holdings


def recorded_exams(catalog: Holdings) -> list[Exam]:
    """Returns every exam, oldest first, with its problems' keys and present names."""
    return [_identified(catalog, exam) for exam in read_exams(catalog.root)]


def unfinished_exam(catalog: Holdings) -> Exam | None:
    with suppress(InputError):  # Whatever needs the history meets the same error, and reports it.
        for exam in read_exams(catalog.root)[-1:]:
            return _identified(catalog, exam) if exam.finished is None else None
    return None


def _identified(catalog: Holdings, exam: Exam) -> Exam:
    keys = list(map(catalog.present_key, exam.keys))
    if not keys:  # Formats 1 and 2 stored only names. The exam's submissions show what each meant.
        made = [each for each in read_history(catalog.root)[::-1] if each.at >= exam.started]
        tests = {each.problem: [test.name for test in each.tests] for each in made}
        keys = [key_of_name(catalog, name, tests.get(name, ())) for name in exam.problems]
    entries = map(catalog.with_key, keys)
    names = [e.name if e else name for e, name in zip(entries, exam.problems, strict=True)]
    return exam._replace(problems=names, keys=keys)
