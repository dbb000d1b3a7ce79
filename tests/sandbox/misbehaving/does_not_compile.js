// verdict: CE
// says: line 4
function solution(n) {
    return 2 * * n;
}
