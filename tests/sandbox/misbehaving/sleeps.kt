// verdict: TLE
class Solution {
    fun solution(n: Int): Int {
        Thread.sleep(600000)
        return 0
    }
}
