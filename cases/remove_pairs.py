"""Strings that vanish, or nearly. A random one hardly ever does."""

from string import ascii_lowercase


def generate_few_letters(draw):
    return [draw.text(draw.choice(["ab", "abc", "az"]), draw.length(1, 1_000_000))]


def generate_any_letters(draw):
    return [draw.text(ascii_lowercase, draw.length(1, 1_000_000))]


def generate_mirrored(draw):
    half = draw.text(ascii_lowercase, draw.length(2, 1_000_000) // 2)
    return [half + half[::-1]]


def generate_paired(draw):
    letters, unclosed = [], []
    opened = draw.text(ascii_lowercase, draw.length(2, 1_000_000) // 2)
    for letter, closed in zip(opened, draw.many(range(3), len(opened)), strict=True):
        letters.append(letter)
        unclosed.append(letter)
        letters += [unclosed.pop() for _ in range(min(closed, len(unclosed)))]
    return ["".join(letters + unclosed[::-1])]


def generate_swapped(draw):
    """Every letter still occurs an even number of times."""
    (s,) = generate_paired(draw)
    at = draw.int(0, len(s) - 2)
    return [s[:at] + s[at + 1] + s[at] + s[at + 2 :]]
