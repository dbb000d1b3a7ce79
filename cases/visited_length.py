def generate_straight(draw):
    """Long straight runs, which reach the walls and the corners."""
    length, dirs = draw.length(1, 500), ""
    while len(dirs) < length:
        dirs += draw.choice("UDLR") * draw.int(1, 11)
    return [dirs[:length]]
