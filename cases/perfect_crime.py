def _items(draw):
    info = [draw.many([1, 2, 3], 2) for _ in range(draw.length(1, 40))]
    return info, *map(sum, zip(*info, strict=True))


def generate_tight(draw):
    """Limits that neither thief could keep alone."""
    info, all_a, all_b = _items(draw)
    return [info, draw.int(1, all_a), draw.int(1, all_b)]


def generate_halves(draw):
    """Each can take about half, which leaves the most ways to share."""
    info, all_a, all_b = _items(draw)
    return [info, draw.int(1 + all_a // 2, all_a), draw.int(1 + all_b // 3, 1 + all_b // 2)]
