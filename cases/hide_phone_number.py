from string import digits


def generate_usual(draw):
    """The hidden part does not come again as a whole."""
    hidden, shown = draw.text(digits, draw.length(0, 16)), draw.text(digits, 4)
    if hidden and hidden in shown:
        shown = draw.text(digits.replace(hidden[0], ""), 4)
    return [hidden + shown]


def generate_repeating(draw):
    hidden = draw.text(digits, draw.int(1, 4))
    return [hidden + (hidden + draw.text(digits, 3))[:4]]
