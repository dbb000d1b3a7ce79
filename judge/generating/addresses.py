"""Reads and writes any element of an input, characters included."""

from typing import Any

from judge.constraints.keys import Key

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


def found_at(values: dict[str, Any], key: Key) -> list[Any]:
    """Returns every part of an input that the key stands for."""
    found = [values[key.param]]
    for at in key.path:
        if at is None:
            found = [item for each in found for item in each]
        else:
            found = [each[at] for each in found if -len(each) <= at < len(each)]
    return found


def addresses(root: Any, start: Address, depth: int) -> list[Address]:
    """Returns the address of everything that lies `depth` indexes below `start`."""
    found = [start]
    for _ in range(depth):
        found = [(*each, index) for each in found for index in range(len(read(root, each)))]
    return found
