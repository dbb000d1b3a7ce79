"""Targets that matter. Most random ones are met at once, or never."""

import heapq


def generate_close(draw):
    """K is within one of the mildest heat after some number of mixes."""
    count = draw.length(2, 1_000_000)
    heats = draw.many(range(draw.choice([10, 1000] if draw.full else [4, 30, 10**6]) + 1), count)
    mixed = sorted(heats)
    for _ in range(count * 9 // 10 if draw.full else draw.int(0, count - 1)):
        mildest = heapq.heappop(mixed)
        heapq.heapreplace(mixed, mildest + 2 * mixed[0])
    return {"scoville": heats, "K": max(0, min(10**9, mixed[0] + draw.choice([0, 1, -1])))}


def generate_hottest(draw):
    """On the way to this K, a mix can pass 32 bits."""
    return {"scoville": draw.many(range(900_000, 10**6 + 1), draw.length(2, 10**6)), "K": 10**9}
