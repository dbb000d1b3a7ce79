// verdict: MLE
function solution(n) {
    const hoard = [];
    while (hoard.length < 256) hoard.push(new Uint8Array(1 << 20).fill(1));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10000);
    console.log('not stopped');
    return hoard.length;
}
