// verdict: OLE
function solution(n) {
    for (;;) console.log('x'.repeat(1000));
}
