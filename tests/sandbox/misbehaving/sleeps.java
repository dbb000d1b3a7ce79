// verdict: TLE
class Solution {
    public int solution(int n) throws Exception {
        Thread.sleep(10000);
        System.out.println("not stopped");
        return 0;
    }
}
