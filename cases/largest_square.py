def generate_holes(draw):
    """Ones with a few zeros, so most cells are the corner of a large square."""
    rows, columns = draw.length(1, 1000), draw.length(1, 1000)
    board = [[1] * columns for _ in range(rows)]
    for _ in range(draw.int(0, min(30, rows + columns))):
        board[draw.int(0, rows - 1)][draw.int(0, columns - 1)] = 0
    return [board]


def generate_planted(draw):
    rows, columns = draw.length(1, 1000), draw.length(1, 1000)
    board = [draw.many([0, 1, 1], columns) for _ in range(rows)]
    side = draw.int(1, min(rows, columns))
    top, left = draw.int(0, rows - side), draw.int(0, columns - side)
    for row in board[top : top + side]:
        row[left : left + side] = [1] * side
    return [board]
