"""Conditions that list what a part of the input can be, such as `calls[i] in names`."""

from typing import Any, NamedTuple

from judge.constraints.keys import Key, is_general, key_of
from judge.constraints.tree import Node


class Choice(NamedTuple):
    """The part at `key` is one of the `values`, or an element of one of the `lists`."""

    key: Key
    values: tuple[Any, ...]
    lists: tuple[Key, ...] = ()


def choices_in(node: Node) -> list[Choice]:
    """Returns what the condition lists. In an `or`, every branch must list something for a part."""
    if node.op != "or":
        return _listed(node)
    first, *others = (
        {choice.key: choice for part in branch for choice in choices_in(part)}
        for branch in node.branches
    )
    merged = []
    for key, choice in first.items():
        if all(key in other for other in others):
            found = [choice, *(other[key] for other in others)]
            values = dict.fromkeys(value for each in found for value in each.values)
            merged.append(Choice(key, tuple(values), sum((each.lists for each in found), ())))
    return merged


def _listed(node: Node) -> list[Choice]:
    if node.op not in ("chars", "in", "=="):
        return []
    ref, other = node.args[0], node.args[-1]
    if node.op == "==" and ref.op == "const":
        ref, other = other, ref
    if ref.op != "ref" or not is_general(ref):
        return []
    key = key_of(ref)
    if node.op == "chars":
        return [Choice(key.at(*[None] * (ref.kind.depth + 1)), tuple(node.value))]
    if other.op == "const":
        return [Choice(key, other.value if node.op == "in" else (other.value,))]
    return [Choice(key, (), (key_of(other),))] if node.op == "in" else []
