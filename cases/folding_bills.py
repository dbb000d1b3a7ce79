def generate_small(draw):
    return [draw.many(range(10, 41), 2), draw.many(range(10, 61), 2)]


def generate_close(draw):
    """After a few folds, each side is within one of the wallet's."""
    wallet = draw.many(range(10, 101), 2)
    bill = [max(10, (side << draw.int(0, 4)) + draw.int(-1, 2)) for side in wallet]
    return [wallet, draw.shuffled(bill)]
