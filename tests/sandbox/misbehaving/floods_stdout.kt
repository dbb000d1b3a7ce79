// verdict: OLE
class Solution {
    fun solution(n: Int): Int {
        while (true) println("x".repeat(1000))
    }
}
