class Solution {
    // Removing a pair never blocks another, so always take the first letter that can go.
    fun solution(m: Int, n: Int, board: Array<String>): String {
        var cells = board.joinToString("")
        val left = ('A'..'Z').filter { it in cells }.toMutableList()

        fun canRemove(tile: Char): Boolean {
            fun isClear(one: Int, other: Int, stride: Int) =
                (minOf(one, other)..maxOf(one, other) step stride).all { cells[it] == '.' || cells[it] == tile }

            val first = cells.indexOf(tile)
            val last = cells.lastIndexOf(tile)
            val upper = first / n * n + last % n
            val lower = last / n * n + first % n
            return isClear(first, upper, 1) && isClear(upper, last, n) ||
                isClear(first, lower, n) && isClear(lower, last, 1)
        }

        var order = ""
        while (left.isNotEmpty()) {
            val tile = left.firstOrNull { canRemove(it) } ?: return "IMPOSSIBLE"
            left.remove(tile)
            cells = cells.replace(tile, '.')
            order += tile
        }
        return order
    }
}
