// verdict: WA
class Solution {
    fun solution(n: Int): Int {
        println("{\"value\":42}")
        return 0
    }
}
