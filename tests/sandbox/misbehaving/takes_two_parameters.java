// verdict: RE
// says: takes 2 parameters
class Solution { int solution(int n, int m) { return n + m; } }
