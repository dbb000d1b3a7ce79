"""Joins a workspace's problem to the library's problem of the same id."""

from judge.messages.workspace import SignatureUnlikeTheLibrarys
from judge.problems.model import Comparison, Limits, Problem
from judge.problems.types import ValueType, unify


def extended(own: Problem, original: Problem) -> Problem:
    """Returns the user's statement and cases, with what the file lacks from the library's."""
    if not _is_called_alike(own, original):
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


def adopted(own: Problem, original: Problem) -> Problem:
    """Returns a problem that was imported before the library had it, as if it were imported now.

    Constraints that were read off a page lack its unstated guarantees, so the library's are used.
    """
    if not _is_called_alike(own, original):
        return own
    return extended(own._replace(constraints=[], not_understood=[], guesses=None), original)


def _is_called_alike(own: Problem, original: Problem) -> bool:
    if _shape(own) != _shape(original):
        return False
    ours, theirs = (
        [*each.signature.params.values(), each.signature.returns] for each in (own, original)
    )
    return (
        own.style == original.style and len(ours) == len(theirs) and all(map(_fits, ours, theirs))
    )


def _shape(problem: Problem) -> object:
    """Returns what an SQL problem's cases are laid out by."""
    schema = problem.signature.schema
    return schema and (
        [(table.name, [(c.name, c.type.holds) for c in table.columns]) for table in schema.tables],
        len(schema.columns),
    )


def _fits(ours: ValueType, theirs: ValueType) -> bool:
    return unify(ours, theirs) == theirs
