from string import ascii_lowercase


def generate_alike(draw):
    """Different words, which often share a beginning and the deciding letter."""
    longest = draw.length(1, 100)
    n, alphabet = draw.int(0, longest - 1), draw.choice(["ab", "abz", ascii_lowercase])
    stem, words = draw.text(alphabet, longest), []
    for _ in range(draw.length(1, 50)):
        length = draw.int(n + 1, longest)
        shared = draw.choice([0, draw.int(0, length)])
        words.append(stem[:shared] + draw.text(alphabet, length - shared))
    return [list(dict.fromkeys(words)), n]


def generate_repeated(draw):
    words, n = generate_alike(draw)
    return [draw.many(words, min(50, len(words) + 1)), n]
