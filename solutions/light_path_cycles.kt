class Solution {
    private val down = intArrayOf(-1, 0, 1, 0)
    private val right = intArrayOf(0, 1, 0, -1)

    // The (cell, direction) states split into cycles. Walk each once: O(rows * columns).
    fun solution(grid: Array<String>): IntArray {
        val rows = grid.size
        val columns = grid[0].length
        val seen = BooleanArray(rows * columns * 4)
        val lengths = mutableListOf<Int>()
        for (start in seen.indices) {
            var state = start
            var length = 0
            while (!seen[state]) {
                seen[state] = true
                length++
                val row = state / 4 / columns
                val column = state / 4 % columns
                val direction = (state + "SR L".indexOf(grid[row][column])) % 4
                val nextRow = (row + down[direction] + rows) % rows
                val nextColumn = (column + right[direction] + columns) % columns
                state = (nextRow * columns + nextColumn) * 4 + direction
            }
            if (length > 0) lengths.add(length)
        }
        return lengths.sorted().toIntArray()
    }
}
