// verdict: TLE
function solution(n) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10000);
    console.log('not stopped');
}
