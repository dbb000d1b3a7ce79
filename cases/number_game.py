def generate_close(draw):
    count = draw.length(1, 100_000)
    values = range(1, count + draw.choice([2, 12]))
    return [draw.many(values, count), draw.many(values, count)]
