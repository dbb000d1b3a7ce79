"""Adds a constraint to a problem, as when a counter-example is illegal, or takes one away."""

from judge.app.case_file import add_constraint, remove_constraint
from judge.app.context import Context
from judge.app.events import Events
from judge.constraints.bounds import Bounds
from judge.constraints.evaluate import first_broken
from judge.constraints.parser import parse_constraints
from judge.kinds.registry import kind_of
from judge.messages import trusting as say
from judge.messages.errors import InputError
from judge.problems.model import Constraint, Problem
from judge.workspace.shelf import Entry


def add_rule(context: Context, entry: Entry, rule: str, covers: int | None = None) -> Events[None]:
    """Adds a constraint, unless the rule is blank.

    `covers` numbers the line, not understood so far, that the constraints now say in full.
    """
    problem, rule = context.whole_problem(entry), rule.strip()
    if not kind_of(problem).has_constraints:
        raise say.NoRulesForStyle(problem.style).at(problem.path)
    if entry.original:
        raise say.LibraryHasItsRules(problem.name)
    if covers is not None and not 1 <= covers <= len(problem.not_understood):
        raise say.NoSuchUnreadLine(covers, len(problem.not_understood)).at(problem.path)
    lines = _with_what_it_needs(problem, rule) if rule else []
    add_constraint(problem.path, lines, problem.not_understood[covers - 1] if covers else None)
    yield say.RulesChanged(problem.path, len(problem.not_understood) - bool(covers))


def remove_rule(context: Context, entry: Entry, rule: str) -> Events[None]:
    problem = context.whole_problem(entry)
    if entry.original:
        raise say.LibraryHasItsRules(problem.name)
    remove_constraint(problem.path, rule.strip())
    yield say.RuleRemoved(["rule", entry.name, rule.strip()], problem.path)


def _parameter_of(format_line: str) -> str:
    """Returns the `name` of `format(name, ...)`."""
    return format_line.removeprefix("format(").partition(",")[0]


def _with_what_it_needs(problem: Problem, rule: str) -> list[str]:
    """Returns the rule, preceded by any guessed format whose fields it uses.

    Raises an error if one of the problem's cases breaks it.
    """
    formats = [each.text for each in problem.guesses or () if each.text.startswith("format(")]
    lines = [*(each for each in formats if f"{_parameter_of(each)}." in rule), rule]
    try:
        conditions = parse_constraints(problem, [*problem.constraints, *map(Constraint, lines)])
        Bounds(conditions, problem)
    except InputError as error:
        raise error.at(None) from None
    new = [each for each in conditions if each.text in lines]
    for case in problem.cases:
        if not case.forced and first_broken(new, problem.by_name(case.arguments)):
            raise say.CaseBreaksRule(case.name, rule).at(problem.path, case.line)
    return [line for line in lines if line not in {each.text for each in problem.constraints}]
