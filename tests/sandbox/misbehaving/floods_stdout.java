// verdict: OLE
class Solution {
    public int solution(int n) throws Exception {
        while (true) System.out.println("x".repeat(1000));
    }
}
