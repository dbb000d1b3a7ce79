// verdict: MLE
class Solution {
    public int solution(int n) throws Exception {
        java.util.List<int[]> hoard = new java.util.ArrayList<>();
        while (true) hoard.add(new int[1 << 16]);
    }
}
