// verdict: MLE
#include <cstdio>
#include <ctime>
#include <string>
#include <unistd.h>
#include <vector>
using namespace std;
int solution(int n) {
    char* volatile untouched = new char[n * (1LL << 36)];
    for (int at = 0; at < 1 << 28; at += 4096) untouched[at] = 1;  // If the system has promised it.
    sleep(10);
    puts("not stopped");
    return 0;
}
