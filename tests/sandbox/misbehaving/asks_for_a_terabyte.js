// verdict: MLE
function solution(n) {
    const hoard = [];
    for (;;) hoard.push({ n: hoard.length });
}
