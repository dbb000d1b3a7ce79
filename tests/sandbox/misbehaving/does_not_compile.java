// verdict: CE
// says: line 5: cannot find symbol
class Solution {
    public int solution(int n) throws Exception {
        return 2 * m;
    }
}
