// verdict: MLE
class Solution {
    public int solution(int n) throws Exception {
        java.util.List<int[]> hoard = new java.util.ArrayList<>();
        while (hoard.size() < 1024) hoard.add(new int[1 << 16]);
        Thread.sleep(10000);
        System.out.println("not stopped");
        return hoard.size();
    }
}
