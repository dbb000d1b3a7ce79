"""What a score says about its problem: whether it is solved."""

from enum import Enum


class Standing(Enum):
    """How far a user has got with a problem."""

    UNTRIED = "untried"
    UNSOLVED = "unsolved"
    #: Full marks, but with no hidden test to earn them on.
    EXAMPLES_PASSED = "examples-passed"
    SOLVED = "solved"


def standing_of(total: float, had_hidden_tests: bool) -> Standing:
    if total < 100:
        return Standing.UNSOLVED
    return Standing.SOLVED if had_hidden_tests else Standing.EXAMPLES_PASSED
