// verdict: TLE
function solution(n) {
    for (;;);
}
