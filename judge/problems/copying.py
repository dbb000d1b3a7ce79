"""Copies arguments and answers, far more quickly than `copy.deepcopy` does."""

import marshal
from typing import Any

#: This version has no references: equal values give equal bytes, and no list is shared in a copy.
MARSHAL_VERSION = 2


def copy_of(value: Any) -> Any:
    """Returns a deep copy of plain data. A row that occurs twice becomes two separate lists."""
    return marshal.loads(marshal.dumps(value, MARSHAL_VERSION))
