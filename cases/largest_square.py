"""The usual table skips the first row and column, and answers 1 for a board of one line.

Only empty_line and edges have the boards on which that is wrong.
"""


def _ordinary(board):
    if len(board) == 1 or len(board[0]) == 1:
        needs_a_one = not any(map(any, board))
    else:
        needs_a_one = any(map(any, board)) and not any(any(row[1:]) for row in board[1:])
    if needs_a_one:
        board[-1][-1] = 1
    return [board]


def generate(draw):
    rows, columns = draw.length(1, 1000), draw.length(1, 1000)
    return _ordinary([draw.many([0, 1], columns) for _ in range(rows)])


def generate_holes(draw):
    """Ones with a few zeros, so most cells are the corner of a large square."""
    rows, columns = draw.length(1, 1000), draw.length(1, 1000)
    board = [[1] * columns for _ in range(rows)]
    for _ in range(draw.int(0, min(30, rows + columns))):
        board[draw.int(0, rows - 1)][draw.int(0, columns - 1)] = 0
    return _ordinary(board)


def generate_planted(draw):
    rows, columns = draw.length(1, 1000), draw.length(1, 1000)
    board = [draw.many([0, 1, 1], columns) for _ in range(rows)]
    side = draw.int(1, min(rows, columns))
    top, left = draw.int(0, rows - side), draw.int(0, columns - side)
    for row in board[top : top + side]:
        row[left : left + side] = [1] * side
    return _ordinary(board)


def generate_zeros(draw):
    rows, columns = draw.length(2, 1000), draw.length(2, 1000)
    return [[[0] * columns for _ in range(rows)]]


def generate_empty_line(draw):
    length = draw.length(1, 1000)
    return [draw.choice([[[0] * length], [[0] for _ in range(length)]])]


def generate_edges(draw):
    rows, columns = draw.length(2, 1000), draw.length(2, 1000)
    board = [[0] * columns for _ in range(rows)]
    y, x = draw.choice([(0, draw.int(0, columns - 1)), (draw.int(0, rows - 1), 0)])
    board[y][x] = 1
    return [board]


def validate(board):
    """The constraints say it all, so the shrinker may edit inputs freely."""
    return True
