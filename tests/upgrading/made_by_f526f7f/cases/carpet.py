"""The two counts must come from a real carpet, which constraints cannot say."""


def validate(brown, yellow):
    heights = range(3, brown // 2)
    fits = any(_cells(brown // 2 + 2 - height, height) == [brown, yellow] for height in heights)
    return fits or "no carpet has these counts"


def _cells(width, height):
    yellow = (width - 2) * (height - 2)
    return [width * height - yellow, yellow]


def generate(draw):
    height = draw.length(3, 1251)
    return _cells(draw.length(height, 2502 - height), height)


def generate_square(draw):
    side = draw.length(3, 1251)
    return _cells(side, side)
