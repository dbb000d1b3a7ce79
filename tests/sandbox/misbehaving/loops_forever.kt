// verdict: TLE
class Solution {
    fun solution(n: Int): Int {
        while (true) {}
    }
}
