"""Asks Linux's /proc for a process's parent and children."""

from __future__ import annotations

import os


def parent_of(pid: int) -> int | None:
    try:
        with open(f"/proc/{pid}/stat", "rb") as stat:
            return int(stat.read().rpartition(b")")[2].split()[1])
    except (OSError, IndexError, ValueError):
        return None


def can_list_children() -> bool:
    """Returns whether the kernel keeps lists of children. Nearly every Linux does."""
    return os.path.exists("/proc/thread-self/children")


def children_of(pid: int) -> list[int]:
    """Returns the children of all its threads. Needs `can_list_children`."""
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return []
    return [child for thread in threads for child in _listed(f"/proc/{pid}/task/{thread}/children")]


def _listed(path: str) -> list[int]:
    try:
        with open(path, "rb") as children:
            return [int(word) for word in children.read().split()]
    except OSError:  # The thread has ended.
        return []
