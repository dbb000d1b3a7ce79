// verdict: RE
// says: no function
fun solve(n: Int) = 2 * n
