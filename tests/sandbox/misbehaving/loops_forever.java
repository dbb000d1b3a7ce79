// verdict: TLE
// says: (line 5)
class Solution {
    public int solution(int n) throws Exception {
        for (long end = System.nanoTime() + 10_000_000_000L; System.nanoTime() < end; ) n++;
        System.out.println("not stopped");
        return 0;
    }
}
