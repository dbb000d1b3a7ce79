// verdict: OLE
class Solution {
    fun solution(n: Int): Int {
        repeat(32000) { println("x".repeat(1000)) }
        Thread.sleep(10000)
        println("not stopped")
        return 0
    }
}
