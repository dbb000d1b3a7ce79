class Solution {
    // Breadth-first search over the cells where the robot can rest, one number of moves at a time.
    fun solution(board: Array<String>): Int {
        fun isOpen(row: Int, column: Int) = (board.getOrNull(row)?.getOrNull(column) ?: 'D') != 'D'

        fun slide(from: Pair<Int, Int>, down: Int, right: Int): Pair<Int, Int> {
            var (row, column) = from
            while (isOpen(row + down, column + right)) {
                row += down
                column += right
            }
            return row to column
        }

        val top = board.indexOfFirst { 'R' in it }
        var reached = listOf(top to board[top].indexOf('R'))
        val seen = reached.toMutableSet()
        var moves = 0
        while (reached.isNotEmpty()) {
            if (reached.any { (row, column) -> board[row][column] == 'G' }) return moves
            reached = reached
                .flatMap { listOf(slide(it, -1, 0), slide(it, 1, 0), slide(it, 0, -1), slide(it, 0, 1)) }
                .filter { seen.add(it) }
            moves++
        }
        return -1
    }
}
