"""Games that follow the rules for a while. Random words would foul at once."""

from string import ascii_lowercase


def validate(n, words):
    """The constraints say it all, so the shrinker may edit freely."""
    return True


def _game(draw, letters, longest, fouls):
    n = draw.int(2, draw.length(2, 10))
    count = draw.length(n, 100)
    repeats = draw.many(range(1, count), draw.int(0, fouls))
    breaks = draw.many(range(1, count), draw.int(0, fouls))
    words = []
    for index in range(count):
        first = words[-1][-1] if words and index not in breaks else draw.choice(letters)
        word = first + draw.text(letters, draw.int(1, longest - 1))
        if index in repeats:
            word = draw.choice([each for each in words if each[0] == first] or words)
        words.append(word)
    return [n, words]


def generate(draw):
    return _game(draw, ascii_lowercase, draw.length(2, 50), 2)


def generate_similar(draw):
    return _game(draw, "ab", 4, 1)


def generate_clean(draw):
    return _game(draw, ascii_lowercase, draw.length(5, 50), 0)
