// verdict: OLE
#include <cstdio>
#include <ctime>
#include <string>
#include <unistd.h>
#include <vector>
using namespace std;
int solution(int n) {
    for (int line = 0; line < 32000; line++) puts(string(1000, n + 80).c_str());
    sleep(10);
    puts("not stopped");
    return 0;
}
