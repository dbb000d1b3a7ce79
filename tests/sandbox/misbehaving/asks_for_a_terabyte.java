// verdict: MLE
class Solution {
    public int solution(int n) throws Exception {
        return new long[Integer.MAX_VALUE - n].length;
    }
}
