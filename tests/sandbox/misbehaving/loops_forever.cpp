// verdict: TLE
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    for (volatile int spin = 1; spin;) {}
    return 0;
}
