// verdict: OLE
class Solution {
    public int solution(int n) throws Exception {
        for (int line = 0; line < 32000; line++) System.out.println("x".repeat(1000));
        Thread.sleep(10000);
        System.out.println("not stopped");
        return 0;
    }
}
