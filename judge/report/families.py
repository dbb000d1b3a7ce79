"""What a reader calls a family of inputs. Its own name is an English identifier."""

from judge.messages.case_names import family_label, is_built_in
from judge.messages.localised import Localised, in_language
from judge.messages.wording import Wording
from judge.problems.model import Problem
from judge.workspace.places import LIBRARY


def family_name(problem: Problem, family: str, words: Wording) -> str:
    """Returns a built-in family's translation, or else the name of a hidden test that uses it."""
    if words.language == "en" or is_built_in(family, words):
        return family_label(family, words)
    tests = problem.hidden.tests if problem.hidden else []
    named = [each for each in tests if each.family == family and isinstance(each.name, Localised)]
    if named:
        # A large test's name often mentions its size, which would mislead here.
        test = min(named, key=lambda each: each.size or float("inf"))
        return in_language(test.name, words.language)
    is_the_users = problem.hooks.path.parent.parent != LIBRARY
    return family if is_the_users else family_label(family, words)
