// verdict: RE
// says: (line 4)
function solution(n) {
    return n.missing.deeper;
}
