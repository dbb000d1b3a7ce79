"""Long hands that make few primes, so that even a slow test for primes gets through them."""


def generate_few_kinds(draw):
    evens = draw.choice("02") * (draw.length(3, 7) - 2)
    return ["".join(draw.shuffled(evens + draw.choice(["11", "13"])))]
