def generate_signed(draw):
    start = draw.choice(["", "-", "+"]) + draw.choice("123456789")
    return [start + draw.text("00123456789", draw.length(0, 5 - len(start)))]
