def generate_close(draw):
    price, count = draw.length(1, 2500), draw.length(1, 2500)
    money = price * sum(range(count + 1)) + draw.choice([0, 1, -1, -2])
    return [price, min(max(money, 1), 10**9), count]


def generate_costly(draw):
    """The fares add up to more than 32 bits hold."""
    return [draw.int(2000, 2500), draw.int(1, 10**9), draw.int(2100, 2500)]
