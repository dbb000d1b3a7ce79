// verdict: TLE
#include <bits/stdc++.h>
using namespace std;
int solution(int n) {
    this_thread::sleep_for(10s);
    puts("not stopped");
    return 0;
}
