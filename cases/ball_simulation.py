from math import isqrt


def _reached(draw, n, m, parts=1):
    """Ends where a ball from some cell does. A step is at most 1 / `parts` of the grid, plus 1."""
    x, y, queries = draw.int(0, n - 1), draw.int(0, m - 1), []
    count = draw.length(1, 200_000)
    parts *= isqrt(count // 20) + 1  # Or every long walk would bring all the starts together.
    for command in draw.many(range(4), count):
        step = draw.int(1, min((m if command < 2 else n) // parts + 1, 10**9))
        queries.append([command, step])
        if command < 2:
            y = min(max(y + (step if command == 1 else -step), 0), m - 1)
        else:
            x = min(max(x + (step if command == 3 else -step), 0), n - 1)
    return [n, m, x, y, queries]


def generate_reached(draw):
    return _reached(draw, draw.length(1, 10**9), draw.length(1, 10**9), draw.choice([1, 3]))


def generate_anywhere(draw):
    n, m, x, y, queries = generate_reached(draw)
    x, y = (
        draw.choice([near, 0, size - 1, draw.int(0, size - 1)]) for near, size in [(x, n), (y, m)]
    )
    return [n, m, x, y, queries]


def generate_wide(draw):
    """There are fewer than 2^53 cells, so a double holds the answer."""
    return _reached(draw, *draw.shuffled([10**9, draw.int(10**6, 9 * 10**6)]))


def generate_vast(draw):
    return _reached(draw, *draw.many(range(9 * 10**8 + 1, 10**9, 2), 2))
