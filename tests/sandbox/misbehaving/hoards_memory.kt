// verdict: MLE
class Solution {
    fun solution(n: Int): Int {
        val hoard = List(1024) { IntArray(65536) }
        Thread.sleep(10000)
        println("not stopped")
        return hoard.size
    }
}
