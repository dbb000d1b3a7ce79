def generate_sparse(draw):
    rows, columns = draw.length(1, 50), draw.length(1, 50)
    return [draw.grid(rows, columns, ".", "#" * draw.int(1, min(5, rows * columns)))]


def generate_corner(draw):
    rows, columns = draw.length(1, 50), draw.length(1, 50)
    cells = [["."] * columns for _ in range(rows)]
    cells[draw.choice([0, -1])][draw.choice([0, -1])] = "#"
    return [["".join(row) for row in cells]]
