"""Slow, literal readings of the statements, and random small inputs for them."""

from itertools import permutations, product


def light_path_cycles(grid):
    rows, columns = len(grid), len(grid[0])

    def cycle_through(state):
        states = set()
        while state not in states:
            states.add(state)
            y, x, dy, dx = state
            y, x = (y + dy) % rows, (x + dx) % columns
            dy, dx = {"S": (dy, dx), "L": (-dx, dy), "R": (dx, -dy)}[grid[y][x]]
            state = (y, x, dy, dx)
        return frozenset(states)

    starts = product(range(rows), range(columns), [(0, 1), (0, -1), (1, 0), (-1, 0)])
    return sorted(map(len, {cycle_through((y, x, *heading)) for y, x, heading in starts}))


def little_friends_shisen(m, n, board):
    cells = {(y, x): board[y][x] for y in range(m) for x in range(n)}

    def ray(start, heading, gone):
        """The empty cells in one direction, and the first cell that is not."""
        y, x = start
        while (y := y + heading[0], x := x + heading[1]) in cells:
            yield y, x
            if cells[y, x] not in (".", *gone):
                return

    def can_remove(tile, gone):
        start, end = (place for place in cells if cells[place] == tile)
        headings = [(0, 1), (0, -1), (1, 0), (-1, 0)]
        bends = [p for h in headings for p in ray(start, h, gone) if cells[p] in (".", *gone)]
        return any(end in ray(bend, h, gone) for bend in [start, *bends] for h in headings)

    for order in permutations(sorted(set(cells.values()) - {".", "*"})):
        if all(can_remove(tile, order[:index]) for index, tile in enumerate(order)):
            return "".join(order)
    return "IMPOSSIBLE"


def ricochet_robot(board):
    cells = {complex(x, y): cell for y, row in enumerate(board) for x, cell in enumerate(row)}

    def slide(place, step):
        return place if cells.get(place + step, "D") == "D" else slide(place + step, step)

    places = {place for place in cells if cells[place] == "R"}
    for moves in range(len(cells)):
        if any(cells[place] == "G" for place in places):
            return moves
        places = {slide(place, step) for place in places for step in (1, -1, 1j, -1j)}
    return -1


def _grid(random, rows, columns, filling, pieces=""):
    cells = [*pieces, *random.choices(filling, k=rows * columns - len(pieces))]
    random.shuffle(cells)
    return ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def _tiles(random):
    m, n = random.sample([random.randint(1, 5), random.randint(2, 5)], 2)
    letters = random.sample("ABCMYZ", random.randint(1, min(5, m * n // 2)))
    return [m, n, _grid(random, m, n, ".....*", letters * 2)]


INPUTS = {
    light_path_cycles: lambda r: [_grid(r, r.randint(1, 5), r.randint(1, 5), "SLR")],
    little_friends_shisen: _tiles,
    ricochet_robot: lambda r: [_grid(r, r.randint(3, 7), r.randint(3, 7), "....D", "RG")],
}
