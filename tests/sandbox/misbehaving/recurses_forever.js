// verdict: RE
// says: RangeError
function solution(n) {
    return solution(n) + 1;
}
