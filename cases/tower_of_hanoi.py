"""The answer doubles with each disc, so n follows the size that is asked for."""


def generate(draw):
    return [draw.length(1, 15)]
