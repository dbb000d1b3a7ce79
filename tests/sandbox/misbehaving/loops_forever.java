// verdict: TLE
// says: (line 5)
class Solution {
    public int solution(int n) throws Exception {
        while (true) n++;
    }
}
