// verdict: MLE
#include <cstdio>
#include <ctime>
#include <string>
#include <unistd.h>
#include <vector>
using namespace std;
int solution(int n) {
    static vector<string> hoard;
    while (hoard.size() < 256) hoard.emplace_back(1 << 20, n);
    sleep(10);
    puts("not stopped");
    return 0;
}
