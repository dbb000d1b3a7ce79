// verdict: RE
// says: SIGSEGV
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    return *(volatile int*)(long)n;
}
