HAMBURGER = [1, 2, 3, 1]


def generate_nested(draw):
    """Hamburgers put inside one another, among a few stray items."""
    count = draw.length(1, 5000)
    items = draw.many([1, 2, 3], count % 4)
    while len(items) < count:
        at = draw.int(0, len(items))
        items[at:at] = HAMBURGER
    return [items]


def generate_tall(draw):
    """Hamburgers come only near the end.

    Copying or searching the whole pile for each is slow, and deleting from the list is not.
    """
    count = draw.length(1, 1_000_000)
    start = draw.many([1, 2, 3], min(count, 1000))
    start = [2 if start[i - 2 : i + 1] == [1, 2, 3] else item for i, item in enumerate(start)]
    pile = ([*start, 2, 2] * 1000)[: count - count // 32]
    return [(pile + HAMBURGER * (count // 128 + 1))[:count]]


def generate_plain(draw):
    count = draw.length(1, 1_000_000)
    return [(HAMBURGER * (count // 4 + 1))[:count]]
