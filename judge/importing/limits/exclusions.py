"""Reads sentences that rule out one case: `a와 b가 같은 경우는 주어지지 않습니다`."""

import re

from judge.importing.limits.terms import TERM_GROUP, Terms, root, terms_in
from judge.importing.limits.wording import NEVER

_PAIR = rf"\( ?{TERM_GROUP}, {TERM_GROUP} ?\)"
_EQUAL = re.compile(rf"{TERM_GROUP}, {TERM_GROUP}[이가] (?:서로 )?같은 (?:[가-힣]+인 )?{NEVER}")
_VALUE = re.compile(rf"{TERM_GROUP}(?:[이가]| =) (-?\d+)인 {NEVER}")
_SAME_POINT = re.compile(rf"{_PAIR} ?= ?{_PAIR}인 {NEVER}")
_OTHER_POINT = re.compile(rf"{_PAIR} ?≠ ?{_PAIR}(?: ?입니다)?")


def read_exclusion(clause: str, terms: Terms) -> list[str] | None:
    """Returns the constraint that keeps a case out, or None if the clause is no such thing."""
    # Two lists, or two rows of one, are never compared place by place.
    named = terms_in(clause)
    lists = {root(each) for each in named if "[" in each and not each.startswith("len(")}
    if len(lists) > 1 or any(terms.kind(each).depth for each in named):
        return None
    if found := _EQUAL.fullmatch(clause) or _VALUE.fullmatch(clause):
        return [f"{found[1]} != {found[2]}"]
    if found := _SAME_POINT.fullmatch(clause) or _OTHER_POINT.fullmatch(clause):
        return [f"{found[1]} != {found[3]} or {found[2]} != {found[4]}"]
    return None
