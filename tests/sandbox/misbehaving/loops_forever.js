// verdict: TLE
function solution(n) {
    for (const end = Date.now() + 10000; Date.now() < end; );
    console.log('not stopped');
}
