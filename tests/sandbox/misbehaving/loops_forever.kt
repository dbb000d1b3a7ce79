// verdict: TLE
class Solution {
    fun solution(n: Int): Int {
        val end = System.nanoTime() + 10_000_000_000L
        while (System.nanoTime() < end) {}
        println("not stopped")
        return 0
    }
}
