// verdict: TLE
#include <cstdio>
#include <ctime>
#include <string>
#include <unistd.h>
#include <vector>
using namespace std;
int solution(int n) {
    for (time_t end = time(nullptr) + 10; time(nullptr) < end;) {}
    puts("not stopped");
    return 0;
}
