"""Translates the ordinary lines of a page's 제한사항 into constraints.

A wrong constraint is worse than none, so a line is either read whole or kept as not understood,
and the examples have the last word.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from judge.constraints.evaluate import first_broken
from judge.constraints.parser import parse_constraints
from judge.importing.blocks import Block, in_sections
from judge.importing.limits.lines import LineReader
from judge.messages.errors import InputError
from judge.problems.model import Constraint, Problem

#: Ends a line whose inner list holds only sometimes.
_CONDITION = re.compile(r"(경우|때|[라다이으]면)(에?는|에)?[ ,.:]*$")


@dataclass(frozen=True)
class Translation:
    constraints: list[str] = field(default_factory=list)
    #: The lines that say more than the constraints do.
    not_understood: list[str] = field(default_factory=list)
    #: The constraints that an example breaks.
    dropped: list[str] = field(default_factory=list)


def translate(blocks: list[Block], problem: Problem) -> Translation:
    reader = LineReader(problem.signature.params, " ".join(block.text for block in blocks))
    constraints, not_understood, dropped = [], [], []
    for line, always_holds in _limit_lines(blocks):
        found, is_whole = reader.read(line) if always_holds else ([], False)
        grids = re.findall(r"len\((\w+)\[0\]\)", " ".join(found))  # Only a grid has a width.
        for text in [*found, *(f"len({grid}[i]) == len({grid}[0])" for grid in grids)]:
            holds = _holds(text, problem)
            if holds:
                constraints.append(text)
            elif holds is not None:
                dropped.append(text)
            is_whole &= bool(holds)
        if not is_whole:
            not_understood.append(line)
    return Translation([*dict.fromkeys(constraints)], not_understood, [*dict.fromkeys(dropped)])


def _limit_lines(blocks: list[Block]) -> Iterator[tuple[str, bool]]:
    """Yields each line of the limits, and whether it may be taken to hold for every input."""
    condition_depth = None
    for section, block in in_sections(blocks):
        if section not in ("limits", "accuracy limits"):
            continue
        if condition_depth is not None and block.depth <= condition_depth:
            condition_depth = None
        always_holds = section == "limits" and condition_depth is None and block.kind != "code"
        for line in [*map(" | ".join, block.rows), *block.text.split("\n")]:
            if line.strip():
                yield line, always_holds and not block.rows
        if condition_depth is None and _CONDITION.search(block.text[-20:]):
            condition_depth = block.depth


def _holds(text: str, problem: Problem) -> bool | None:
    """Returns whether every example meets a constraint, or None if it is no constraint at all."""
    try:
        conditions = parse_constraints(problem, [Constraint(text)])
    except InputError:
        return None
    return not any(
        first_broken(conditions, problem.by_name(each.arguments)) for each in problem.cases
    )
