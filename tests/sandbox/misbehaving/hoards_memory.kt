// verdict: MLE
class Solution {
    fun solution(n: Int): Int {
        val hoard = mutableListOf<IntArray>()
        while (true) hoard.add(IntArray(65536))
    }
}
