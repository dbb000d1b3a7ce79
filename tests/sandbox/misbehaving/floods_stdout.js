// verdict: OLE
function solution(n) {
    for (let line = 0; line < 32000; line++) console.log('x'.repeat(1000));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10000);
    console.log('not stopped');
}
