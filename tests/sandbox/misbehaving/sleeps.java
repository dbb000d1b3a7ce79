// verdict: TLE
class Solution {
    public int solution(int n) throws Exception {
        Thread.sleep(600000);
        return 0;
    }
}
