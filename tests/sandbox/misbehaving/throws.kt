// verdict: RE
// says: (line 5)
class Solution {
    fun solution(n: Int): Int {
        return IntArray(1)[n]
    }
}
