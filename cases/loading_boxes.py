def generate_loadable(draw):
    order, pile = [], []
    for box in range(1, draw.length(1, 1_000_000) + 1):
        pile.append(box)
        while pile and draw.chance(0.5):
            order.append(pile.pop())
    return [order + pile[::-1]]


def generate_swapped(draw):
    (order,) = generate_loadable(draw)
    one, other = draw.many(range(len(order)), 2)
    order[one], order[other] = order[other], order[one]
    return [order]


def generate_tall(draw):
    """Always as many boxes as the size allows. The odd ones all wait on the pile."""
    boxes = range(1, min(draw.size + 1, 1_000_000) + 1)
    return [[*boxes[1::2], *boxes[::2][::-1]]]
