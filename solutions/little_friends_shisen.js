// Removing a pair never blocks another, so always take the first letter that can go.
function solution(m, n, board) {
    const cells = board.join('');
    const left = [...new Set(cells.match(/[A-Z]/g))].sort();
    let order = '';

    function canRemove(tile) {
        const first = cells.indexOf(tile), last = cells.lastIndexOf(tile);
        const top = Math.floor(first / n), bottom = Math.floor(last / n);
        const [from, to] = [first % n, last % n].sort((a, b) => a - b);
        return [[top, last % n], [bottom, first % n]].some(([row, column]) => {
            const upright = board.slice(top, bottom + 1).map((line) => line[column]);
            const path = [...board[row].slice(from, to + 1), ...upright];
            return path.every((cell) => cell === '.' || cell === tile || order.includes(cell));
        });
    }

    while (left.length > 0) {
        const index = left.findIndex(canRemove);
        if (index < 0) return 'IMPOSSIBLE';
        order += left.splice(index, 1)[0];
    }
    return order;
}
