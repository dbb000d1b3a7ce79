"""Boards whose tiles come in pairs, which constraints cannot say."""

from collections import Counter
from string import ascii_uppercase as LETTERS  # noqa: N812 (it is a constant)


def validate(m, n, board):
    tiles = Counter(cell for row in board for cell in row if cell in LETTERS)
    return set(tiles.values()) == {2} or {
        "en": "there must be a tile, and exactly two of each",
        "ko": "타일이 하나 이상 있어야 하고, 종류마다 정확히 두 개여야 합니다",
    }


def _sides(draw, least=1):
    m = draw.length(least, 100)
    return m, draw.length(max(least, 3 - m), 100)


def _input(rows):
    return {"m": len(rows), "n": len(rows[0]), "board": ["".join(row) for row in rows]}


def generate(draw):
    m, n = _sides(draw)
    letters = draw.sample(LETTERS, draw.int(1, min(m * n // 2, 26, 2 + draw.size)))
    filling = draw.choice([".", "." * 60 + "*", "....*", ".*"])
    return _input(draw.grid(m, n, filling, "".join(letters * 2)))


def generate_all_letters(draw):
    m, n = _sides(draw, least=8)
    return _input(draw.grid(m, n, ".", LETTERS * 2))


def generate_chain(draw):
    """Nested pairs along one row or column: each frees the next."""
    m, n = _sides(draw)
    m, n = sorted((m, n))
    letters = draw.sample(LETTERS, min(n // 2, 26))
    places = sorted(draw.sample(range(n), 2 * len(letters)))
    rows = [["."] * n for _ in range(m)]
    row = draw.choice(rows)
    for place, letter in zip(places, letters + letters[::-1], strict=True):
        row[place] = letter
    return _input(list(zip(*rows, strict=True)) if draw.chance(0.5) else rows)


def generate_solvable(draw):
    """Built backward: each pair is laid along a free path, and may block those laid before."""
    m, n = _sides(draw)
    rows = [["."] * n for _ in range(m)]
    kept_clear = set()
    letters = draw.sample(LETTERS, min(26, m * n // 2))
    for _ in range(4 * len(letters)):
        (y, x), (v, u) = (divmod(cell, n) for cell in draw.sample(range(m * n), 2))
        path = {(y, column) for column in range(min(x, u), max(x, u) + 1)}
        path |= {(row, u) for row in range(min(y, v), max(y, v) + 1)}
        if letters and all(rows[row][column] == "." for row, column in path):
            rows[y][x] = rows[v][u] = letters.pop()
            kept_clear |= path
    for cell in draw.sample(range(m * n), draw.int(0, m * n)):
        if divmod(cell, n) not in kept_clear:
            rows[cell // n][cell % n] = "*"
    return _input(rows)


def generate_one_shut_in(draw):
    """Most pairs can go in any order and one never can, so trying every order takes for ever."""
    m, n = _sides(draw, least=9)
    rows = [list(row) for row in draw.grid(m - 1, n, ".", LETTERS[:-1] * 2)]
    return _input([*rows, ["Z", "*", "Z"] + ["."] * (n - 3)])
