"""Hard grids. Ordinary ones come from the constraints."""


def generate_long_cycles(draw):
    """Between mirrors set far apart, few cycles share all the cells."""
    rows, columns = draw.length(1, 500), draw.length(1, 500)
    cells = [list(row) for row in draw.grid(rows, columns, "SSSSSSLR")]
    for row in cells:
        row[draw.int(0, columns - 1)] = draw.choice("LR")
    return {"grid": ["".join(row) for row in cells]}


def generate_short_cycles(draw):
    """One turn everywhere makes a cycle of four for every cell."""
    rows, columns = draw.length(1, 500), draw.length(1, 500)
    return {"grid": [draw.choice("LR") * columns] * rows}


def generate_straight(draw):
    rows, columns = draw.length(1, 500), draw.length(1, 500)
    return {"grid": draw.grid(rows, columns, "S", pieces=draw.choice(["", "L", "R"]))}
