// verdict: RE
// says: RangeError
const depth = (levels) => (levels ? 1 + depth(levels - 1) : 0);
function solution(n) {
    return 2 * n + depth(300000) - 300000;
}
