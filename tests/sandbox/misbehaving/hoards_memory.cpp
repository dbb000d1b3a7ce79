// verdict: MLE
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    vector<string> hoard;
    while (n) hoard.emplace_back(1 << 20, n);
    return hoard.size();
}
