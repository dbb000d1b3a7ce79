"""Reads and writes any element of an input, characters included."""

from copy import deepcopy
from typing import Any

from judge.constraints.evaluate import Scope, evaluator
from judge.constraints.tree import Node

#: A parameter's name or position, then indexes.
Address = tuple[Any, ...]


def address_of(ref: Node, scope: Scope) -> Address:
    """Returns where a ref points, at the indexes that are in the scope."""
    return (ref.value, *(evaluator(index)(scope) for index in ref.args))


def read(root: Any, address: Address) -> Any:
    for step in address:
        root = root[step]
    return root


def write(root: Any, address: Address, value: Any) -> None:
    holder, last = read(root, address[:-1]), address[-1]
    if isinstance(holder, str):
        last %= len(holder)
        write(root, address[:-1], holder[:last] + value + holder[last + 1 :])
    else:
        holder[last] = value


def addresses(root: Any, start: Address, depth: int) -> list[Address]:
    """Returns the address of everything that lies `depth` indexes below `start`."""
    found = [start]
    for _ in range(depth):
        found = [(*each, index) for each in found for index in range(len(read(root, each)))]
    return found


def with_changes(arguments: list[Any], changes: dict[Address, Any]) -> list[Any]:
    """Returns a copy of an input that has these values at these addresses."""
    arguments = deepcopy(arguments)
    for address, value in changes.items():
        write(arguments, address, value)
    return arguments
