"""Words made of the four sounds, which random letters almost never are."""

SOUNDS = ["ye", "ma", "aya", "woo"]


def _word(draw, longest):
    word, last = "", None
    for _ in range(draw.int(1, draw.choice([2, 4, 15]))):
        last = draw.choice(SOUNDS if draw.chance(0.2) else [s for s in SOUNDS if s != last])
        if len(word + last) > longest:
            break
        word += last
    return word


def _flawed(draw):
    """Somewhere a letter may be dropped, and a sound or a letter put in."""
    word = _word(draw, 27)
    place = draw.int(0, len(word))
    added = draw.choice(["", "", *SOUNDS, *SOUNDS, *"aeomwyz"])
    return word[:place] + added + word[place + draw.chance(0.3) :]


def generate_spoken(draw):
    return [[_word(draw, 30) for _ in range(draw.length(1, 100))]]


def generate_flawed(draw):
    return [[_flawed(draw) for _ in range(draw.length(1, 100))]]
