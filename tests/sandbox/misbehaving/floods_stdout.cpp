// verdict: OLE
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    for (;;) puts(string(1000, n + 80).c_str());
}
