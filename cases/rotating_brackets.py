"""Strings that are balanced after some turn, or nearly so. Random ones almost never are."""

PAIRS = ["()", "[]", "{}"]


def _balanced(draw, pairs):
    text = ""
    for pair in draw.many(PAIRS, pairs):
        place = draw.int(0, len(text)) if draw.chance(0.7) else 0
        text = text[:place] + pair + text[place:]
    return text


def _turned(draw, text):
    cut = draw.int(0, len(text) - 1)
    return [text[cut:] + text[:cut]]


def generate_balanced(draw):
    return _turned(draw, _balanced(draw, draw.length(1, 500)))


def generate_flawed(draw):
    """One bracket is dropped, or drawn again."""
    (text,) = generate_balanced(draw)
    return _turned(draw, text[1:] + draw.choice(["", "", *"()[]{}"]))


def generate_crossed(draw):
    """Each kind is balanced on its own."""
    text, (one, other) = _balanced(draw, draw.length(0, 498)), draw.sample(PAIRS, 2)
    place = draw.int(0, len(text))
    return _turned(draw, text[:place] + one[0] + other[0] + one[1] + other[1] + text[place:])


def generate_nested(draw):
    pairs = draw.many(PAIRS, draw.length(1, 500))
    return _turned(draw, "".join([p[0] for p in pairs] + [p[1] for p in reversed(pairs)]))
