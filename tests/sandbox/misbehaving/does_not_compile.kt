// verdict: CE
// says: line 5
class Solution {
    fun solution(n: Int): Int {
        return 2 * m
    }
}
