"""Joins a problem that says `extends: library` to the library's problem of the same id."""

from judge.messages.workspace import SignatureUnlikeTheLibrarys
from judge.problems.model import Comparison, Limits, Problem
from judge.problems.types import ValueType, unify


def extended(own: Problem, original: Problem) -> Problem:
    """Returns the user's statement and cases, with what the file lacks from the library's."""
    ours, theirs = (
        [*each.signature.params.values(), each.signature.returns] for each in (own, original)
    )
    if own.style != original.style or len(ours) != len(theirs) or not all(map(_fits, ours, theirs)):
        raise SignatureUnlikeTheLibrarys(original.name).at(own.path)
    limits = original.limits if own.limits == Limits() else own.limits
    # The library's line numbers would point into the wrong file.
    constraints = [each._replace(line=None) for each in original.constraints]
    return own._replace(
        signature=own.signature if own.constraints else original.signature,
        cases=[c._replace(limits=limits) if c.limits == own.limits else c for c in own.cases],
        limits=limits,
        comparison=original.comparison if own.comparison == Comparison() else own.comparison,
        constraints=own.constraints or constraints,
        hooks=own.hooks if own.hooks.source else original.hooks,
        hidden=own.hidden or original.hidden,
        title=own.title or original.title,
        level=original.level if own.level is None else own.level,
        tags=own.tags or original.tags,
        sets=own.sets or original.sets,
        url=own.url or original.url,
        statements=own.statements or original.statements,
    )


def _fits(ours: ValueType, theirs: ValueType) -> bool:
    return unify(ours, theirs) == theirs
