// verdict: MLE
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    return vector<char>(n * (1LL << 36), 1)[n];
}
