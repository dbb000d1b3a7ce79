"""Names in which the cursor's route matters."""

from string import ascii_uppercase


def generate_gaps(draw):
    """Runs of A, which the cursor need not visit."""
    letters = draw.text(draw.choice(["B", ascii_uppercase]), 4)
    return [draw.text("A" * draw.choice([4, 8, 16]) + letters, draw.length(1, 20))]
