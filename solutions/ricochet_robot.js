// Breadth-first search over the cells where the robot can rest.
function solution(board) {
    const isOpen = (row, column) => (board[row]?.[column] ?? 'D') !== 'D';
    const top = board.findIndex((line) => line.includes('R'));
    const queue = [[top, board[top].indexOf('R'), 0]];
    const seen = board.map((line) => Array(line.length).fill(false));
    for (const [row, column, moves] of queue) {
        if (board[row][column] === 'G') return moves;
        for (const [down, right] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
            let y = row, x = column;
            while (isOpen(y + down, x + right)) [y, x] = [y + down, x + right];
            if (!seen[y][x]) queue.push([y, x, moves + 1]);
            seen[y][x] = true;
        }
    }
    return -1;
}
