// verdict: RE
// says: 1 argument
int solution(int n, int m) { return n + m; }
