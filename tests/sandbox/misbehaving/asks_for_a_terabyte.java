// verdict: MLE
class Solution {
    public int solution(int n) throws Exception {
        return new long[Integer.MAX_VALUE].length; // No JVM makes an array this long.
    }
}
