"""Picks the class that makes a problem's inputs. An SQL problem has one of its own."""

from judge.generating.space import InputSpace
from judge.problems.model import Problem


def space_of(problem: Problem) -> InputSpace:
    if problem.style == "sql":
        from judge.generating.database_space import DatabaseSpace

        return DatabaseSpace(problem)
    return InputSpace(problem)
