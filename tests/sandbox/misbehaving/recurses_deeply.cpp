// verdict: AC
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int depth(volatile int levels) { return levels ? depth(levels - 1) + (levels > 0) : 0; }
int solution(int n) {
    return 2 * n + depth(300000) - 300000;
}
