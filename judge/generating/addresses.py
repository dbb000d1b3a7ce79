"""Reads and writes any element of an input, characters included."""

from typing import Any

#: A parameter's name or position, then indexes.
Address = tuple[Any, ...]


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
    found = [start]
    for _ in range(depth):
        found = [(*each, index) for each in found for index in range(len(read(root, each)))]
    return found
