// verdict: RE
// says: StackOverflowError
class Solution {
    public int solution(int n) throws Exception {
        return solution(n) + 1;
    }
}
