from __future__ import annotations

#: Each score that one dart can make, and whether a single or a bull makes it.
THROWS = {number * times: False for number in range(1, 21) for times in (2, 3)}
THROWS.update(dict.fromkeys([*range(1, 21), 50], True))


def solution(target: int) -> list[int]:
    """Find the best way to each score from the lower ones, by trying every last dart.

    A way is (darts, minus its singles and bulls), so the least pair is the best. O(42 * target).
    """
    best = [(0, 0)]
    for score in range(1, target + 1):
        darts, minus_singles = min(
            (best[score - points][0], best[score - points][1] - is_single)
            for points, is_single in THROWS.items()
            if points <= score
        )
        best.append((darts + 1, minus_singles))
    darts, minus_singles = best[target]
    return [darts, -minus_singles]
