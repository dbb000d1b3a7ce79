// The (cell, direction) states split into cycles. Walk each once: O(rows * columns).
function solution(grid) {
    const rows = grid.length, columns = grid[0].length;
    const steps = [[-1, 0], [0, 1], [1, 0], [0, -1]];
    const turns = { S: 0, R: 1, L: 3 };
    const seen = new Uint8Array(rows * columns * 4);
    const lengths = [];
    for (let start = 0; start < seen.length; start++) {
        let length = 0;
        for (let state = start; !seen[state]; length++) {
            seen[state] = 1;
            const row = Math.floor(state / 4 / columns), column = (state >> 2) % columns;
            const direction = (state + turns[grid[row][column]]) % 4;
            const [down, right] = steps[direction];
            const cell = ((row + down + rows) % rows) * columns + (column + right + columns) % columns;
            state = cell * 4 + direction;
        }
        if (length > 0) lengths.push(length);
    }
    return lengths.sort((a, b) => a - b);
}
