"""Copies arguments and answers, far more quickly than `copy.deepcopy` does."""

import marshal
from contextlib import suppress
from itertools import chain
from typing import Any

#: This version has no references: equal values give equal bytes, and no list is shared in a copy.
MARSHAL_VERSION = 2


def copy_of(value: Any) -> Any:
    """Returns a deep copy of plain data. A row that occurs twice becomes two separate lists."""
    return marshal.loads(marshal.dumps(value, MARSHAL_VERSION))


def copy_as_lists(value: Any) -> Any:
    """Returns a copy of what a problem's own code made, with a list for each tuple.

    Copying comes first, as it puts shuffled rows in order in memory, where they read far faster.
    """
    with suppress(ValueError):  # It is not plain data, and checking its shape will say so.
        value = copy_of(value)
    return _as_lists(value)


def _as_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _as_lists(each) for name, each in value.items()}
    if not isinstance(value, list | tuple):
        return value
    types = set(map(type, value))
    if types <= {list, tuple} and set(map(type, chain.from_iterable(value))) <= {int, str}:
        return list(value if types == {list} else map(list, value))  # Rows are too many to visit.
    return list(value if types <= {int, str} else map(_as_lists, value))
