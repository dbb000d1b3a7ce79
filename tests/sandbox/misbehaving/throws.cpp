// verdict: RE
// says: std::out_of_range
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    return vector<int>().at(n);
}
