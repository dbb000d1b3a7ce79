// verdict: RE
// says: no function
class Solution { int solve(int n) { return 2 * n; } }
