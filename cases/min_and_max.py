def generate_modest(draw):
    """Up to three digits, and often all of one sign."""
    top = draw.choice([9, 20, 120, 999])
    values = draw.choice([range(top + 1), range(-top, 0), range(-top, top + 1)])
    return [" ".join(map(str, draw.many(values, draw.length(2, 1000))))]
