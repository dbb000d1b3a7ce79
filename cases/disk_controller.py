"""Queues that fill and drain. In a long random one, every job is waiting almost at once."""


def generate_bursts(draw):
    count, longest = draw.length(1, 500), draw.choice([3, 10, 40])
    step = draw.choice([1, 1, 5])  # Coarse times make a request and an end coincide.
    latest = min(1000 // step, count * longest // draw.choice([2, 4, 1]))
    return [[[step * draw.int(0, latest), step * draw.int(1, longest)] for _ in range(count)]]
