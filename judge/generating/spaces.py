"""Picks the way in which a problem's inputs are made."""

from judge.generating.space import InputSpace
from judge.problems.model import Problem


def space_of(problem: Problem) -> InputSpace:
    if problem.signature.schema:
        from judge.generating.database_space import DatabaseSpace

        return DatabaseSpace(problem)
    return InputSpace(problem)
