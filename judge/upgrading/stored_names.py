"""Works out which problem was meant where a history of format 1 or 2 holds only its name."""

from collections.abc import Sequence

from judge.workspace.holdings import Holdings
from judge.workspace.shelf import ProblemKey


def key_of_name(holdings: Holdings, name: str, tests: Sequence[str] = ()) -> ProblemKey:
    """Returns the key of the problem that had this name, and on which these tests were run.

    A problem of the user's could have a library problem's name, but not its hidden tests.
    """
    own = next((entry for entry in holdings.own if entry.name == name), None)
    shipped = holdings.in_library(name)
    if shipped is None:
        return own.key if own else name
    if not tests:
        return (own or shipped).key
    from judge.upgrading.shipped import was_shipped

    if any(was_shipped(shipped.id, test) for test in tests):
        return shipped.key
    return own.key if own and own.original is not shipped else name
