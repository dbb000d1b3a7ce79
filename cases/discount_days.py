from string import ascii_lowercase


def generate_near(draw):
    """The shopping list over and over, with some days changed."""
    kinds, longest = draw.length(1, 10), draw.length(1, 12)
    names = (draw.text(ascii_lowercase, draw.int(1, longest)) for _ in range(kinds + 2))
    products = list(dict.fromkeys(names))
    want = products[:kinds]
    basket = draw.shuffled(want + draw.many(want, 10 - len(want)))
    days = draw.length(10, 100_000)
    discount = (basket * (days // 10 + 1))[:days]
    for day in draw.many(range(days), draw.int(days // 40, days // 6)):
        discount[day] = draw.choice(products)
    return [want, [basket.count(product) for product in want], discount]
