// verdict: CE
// says: line 9
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
int solution(int n) {
    return 2 * m;
}
