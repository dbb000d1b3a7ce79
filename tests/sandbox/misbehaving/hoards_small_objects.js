// verdict: MLE
function solution(n) {
    const hoard = [];
    while (hoard.length < 6e6) hoard.push({ n: hoard.length });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10000);
    console.log('not stopped');
    return hoard.length;
}
