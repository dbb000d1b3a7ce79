def validate(N, A, B):
    return N & (N - 1) == 0 or {
        "en": "N must be a power of two",
        "ko": "N은 2의 거듭제곱이어야 합니다",
    }


def _halves(draw):
    """Returns N, the size of two blocks whose winners meet, and the first block's last player."""
    rounds = draw.length(1, 20)
    half = 2 ** min(draw.int(0, rounds), rounds - 1)
    return 2**rounds, half, half * (2 * draw.int(0, 2**rounds // half // 2 - 1) + 1)


def generate(draw):
    n, half, last = _halves(draw)
    return [n, *draw.shuffled([last - draw.int(0, half - 1), last + draw.int(1, half)])]


def generate_neighbours(draw):
    n, _, last = _halves(draw)
    return [n, *draw.shuffled([last, last + 1])]
