"""Names in which the cursor's route matters."""

from string import ascii_uppercase


def generate_gaps(draw):
    """Up to eight letters among runs of A: few enough to try every order of visiting them."""
    length, letters = draw.length(1, 20), draw.choice(["B", ascii_uppercase[1:]])
    count = draw.int(1, min(length, 8))
    return ["".join(draw.shuffled(draw.text(letters, count) + "A" * (length - count)))]


def generate_crowded(draw):
    return [draw.text("A" * 5 + ascii_uppercase, draw.length(1, 20))]
