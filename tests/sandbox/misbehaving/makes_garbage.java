// verdict: AC
class Solution {
    static int[] last;
    public int solution(int n) throws Exception {
        for (int round = 0; round < 5000; round++) last = new int[50000];
        return 2 * n;
    }
}
