from __future__ import annotations


def solution(plans: list[list[str]]) -> list[str]:
    """Keep the unfinished tasks on a stack, and spend the time before each start on its top.

    Each task is pushed once and finished once, so sorting costs the most. O(n log n).
    """
    finished: list[str] = []
    stack: list[tuple[str, int]] = []
    now = 0
    for start, name, work in sorted((minutes(at), name, int(work)) for name, at, work in plans):
        while stack and now < start:
            current, left = stack.pop()
            now += left
            if now <= start:
                finished.append(current)
            else:
                stack.append((current, now - start))
        stack.append((name, work))
        now = start
    return finished + [name for name, _ in reversed(stack)]


def minutes(time: str) -> int:
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)
