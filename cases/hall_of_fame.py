def generate_filling(draw):
    """The hall is full by the last day."""
    score = draw.many(range(draw.choice([4, 30, 2001])), draw.length(7, 1000))
    return [draw.int(3, min(100, len(score))), score]
