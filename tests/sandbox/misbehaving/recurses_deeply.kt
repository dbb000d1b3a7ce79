// verdict: RE
// says: StackOverflowError
class Solution {
    fun depth(levels: Int): Int = if (levels == 0) 0 else 1 + depth(levels - 1)
    fun solution(n: Int): Int {
        return 2 * n + depth(100000) - 100000
    }
}
