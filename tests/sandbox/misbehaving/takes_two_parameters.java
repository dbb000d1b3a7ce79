// verdict: RE
// says: 1 argument
class Solution { int solution(int n, int m) { return n + m; } }
