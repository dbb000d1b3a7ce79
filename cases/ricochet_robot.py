"""Hard boards. Ordinary ones come from the constraints."""


def _sides(draw):
    return draw.length(3, 100), draw.length(3, 100)


def _board(cells):
    return {"board": ["".join(row) for row in cells]}


def generate_far_goal(draw):
    """The goal is put on the resting place that takes the most moves to reach."""
    rows, columns = _sides(draw)
    cells = [list(row) for row in draw.grid(rows, columns, "." * draw.int(3, 15) + "D")]
    places = [(draw.int(0, rows - 1), draw.int(0, columns - 1))]
    (top, left), seen = places[0], set(places)
    cells[top][left] = "R"
    for start in places:
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y, x = start
            while 0 <= y + down < rows and 0 <= x + right < columns:
                if cells[y + down][x + right] == "D":
                    break
                y, x = y + down, x + right
            if (y, x) not in seen:
                seen.add((y, x))
                places.append((y, x))
    y, x = places[-1] if len(places) > 1 else (top - 1, left)
    cells[y][x] = "G"
    return _board(cells)


def generate_maze(draw):
    """One long corridor that winds through the board: every turn in it costs a move."""
    rows, columns = _sides(draw)
    cells = [["D"] * columns for _ in range(rows)]
    for y, x in draw.corridor(rows, columns):
        cells[y][x] = "."
    cells[0][0], cells[y][x] = "R", "G"
    return _board(cells)


def generate_unreachable(draw):
    """The goal stands in the open, so every resting place has to be ruled out."""
    rows, columns = _sides(draw)
    cells = [list(row) for row in draw.grid(rows, columns, ".....D")]
    y, x = draw.int(1, rows - 2), draw.int(1, columns - 2)
    for row in cells[y - 1 : y + 2]:
        row[x - 1 : x + 2] = "..."
    cells[y][x], cells[0][0] = "G", "R"
    return _board(cells)
