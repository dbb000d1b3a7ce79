STEPS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}


def solution(dirs: str) -> int:
    """Keep each segment as the set of its two ends, which is the same either way round. O(n)."""
    x = y = 0
    walked = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if max(abs(x + dx), abs(y + dy)) <= 5:
            walked.add(frozenset([(x, y), (x + dx, y + dy)]))
            x, y = x + dx, y + dy
    return len(walked)
