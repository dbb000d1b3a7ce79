// verdict: RE
// says: StackOverflowError
class Solution {
    int depth(int levels) { return levels == 0 ? 0 : 1 + depth(levels - 1); }
    public int solution(int n) throws Exception {
        return 2 * n + depth(100000) - 100000;
    }
}
