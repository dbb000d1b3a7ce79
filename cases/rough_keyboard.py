from string import ascii_uppercase


def _words(draw, letters):
    longest = draw.length(1, 100)
    return [draw.text(letters, draw.int(1, longest)) for _ in range(draw.length(1, 100))]


def generate_typable(draw):
    """Most words use only letters that are on the keys."""
    keymap = _words(draw, ascii_uppercase[: draw.choice([3, 6, 25, 26])])
    letters = "".join(keymap)
    return [keymap, _words(draw, letters + "Z" * (1 + len(letters) // 100))]


def generate_one_key(draw):
    key = draw.text(ascii_uppercase, draw.length(1, 99))
    return [[key], _words(draw, key)]


def generate_last_place(draw):
    length = draw.length(1, 100)
    return [["A" * (length - 1) + "B"], ["B", "AB", "B" * length, "C"]]
