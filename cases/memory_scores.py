"""Pictures of the named people and a few strangers, all with names that look alike."""

from itertools import product

NAMES = ["".join(each) for length in range(3, 8) for each in product("abz", repeat=length)]


def generate_familiar(draw):
    known = draw.length(3, 100)
    count = known + draw.int(0, known)
    people = draw.sample(NAMES[: draw.choice([count + 40, len(NAMES)])], count)
    sizes = [draw.length(1, min(count, 100)) for _ in range(draw.length(3, 100))]
    photo = [draw.sample(people, size) for size in sizes]
    return [people[:known], draw.many(range(1, draw.choice([4, 101])), known), photo]
