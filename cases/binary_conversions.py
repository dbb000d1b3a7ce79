def generate_single(draw):
    length = draw.length(1, 150_000)
    return [("0" * draw.int(0, length - 1) + "1").ljust(length, "0")]
