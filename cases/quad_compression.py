def _side(most):
    return 1 << (max(1, min(most, 1024)).bit_length() - 1)


def _square(draw, side, cuts, sure_cuts=0):
    """Each piece is cut with the chance `cuts`, or for certain in the first `sure_cuts` rounds."""
    if side == 1 or not (sure_cuts > 0 or draw.chance(cuts)):
        value = draw.int(0, 1)
        return [[value] * side for _ in range(side)]
    a, b, c, d = (_square(draw, side // 2, cuts, sure_cuts - 1) for _ in range(4))
    return [left + right for left, right in zip(a + c, b + d, strict=True)]


def generate(draw):
    return [_square(draw, _side(draw.length(1, 1024)), 0.75)]


def generate_plain(draw):
    return [_square(draw, _side(draw.length(1, 1024)), 0)]


def generate_patchy(draw):
    """Always as large as the size allows."""
    return [_square(draw, _side(draw.size), 0.55, sure_cuts=2)]


def validate(arr):
    if len(arr) != _side(len(arr)):
        return {"en": "the side must be a power of two", "ko": "한 변은 2의 거듭제곱이어야 합니다"}
    return True
