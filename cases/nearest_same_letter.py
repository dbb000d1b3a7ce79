def generate_far(draw):
    """Some letters are only at the two ends."""
    ends = draw.text("xyz", 2)
    return [ends + draw.text("abcdefghijklmnopqrstuvw", draw.length(0, 9996)) + ends]
