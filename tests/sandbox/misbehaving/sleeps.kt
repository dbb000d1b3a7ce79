// verdict: TLE
class Solution {
    fun solution(n: Int): Int {
        Thread.sleep(10000)
        println("not stopped")
        return 0
    }
}
