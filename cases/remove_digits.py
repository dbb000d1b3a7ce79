"""A number about as hard as the site's hardest."""

from string import digits


def generate_long(draw):
    """Scanning a window for each digit takes k² / 18 steps: too many for Python, not for Java."""
    length = draw.length(4, 500_000)
    return [draw.choice(digits[1:]) + draw.text(digits, length - 1), length * 3 // 10]
