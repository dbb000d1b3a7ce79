// verdict: RE
// says: ArithmeticException: / by zero (line 5)
class Solution {
    public int solution(int n) throws Exception {
        return new int[1][n - 21].length / (n - 21);
    }
}
