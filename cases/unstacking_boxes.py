def generate_stack(draw):
    n = draw.length(2, 100)
    return [n, draw.int(1, 10), draw.int(1, n)]


def generate_column(draw):
    n = draw.length(2, 100)
    return [n, 1, draw.int(1, n)]


def generate_full(draw):
    w = draw.int(2, 10)
    n = w * draw.length(1, 100 // w)
    return [n, w, draw.int(1, n)]
