"""Hashes values, so that repeats can be found without storing the values themselves."""

import marshal
from typing import Any

from judge.problems.copying import MARSHAL_VERSION


def fingerprint(value: Any) -> int:
    """Returns a number that equal arguments or answers share."""
    return hash(marshal.dumps(value, MARSHAL_VERSION))
