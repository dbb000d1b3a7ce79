"""Reads pasted text as `judge new` does, without writing anything."""

from pathlib import Path

from judge.importing.examples import find_examples
from judge.importing.pages import read_pasted
from judge.importing.problem_text import draft_problem
from judge.kinds.registry import kind_of


def draft(text):
    page = read_pasted(text)
    return draft_problem(page, find_examples(page), Path("p.yaml"))


def cases(text):
    problem = draft(text).problem
    return [
        (kind_of(problem).json_input(problem, case.arguments), case.expected)
        for case in problem.cases
    ]
