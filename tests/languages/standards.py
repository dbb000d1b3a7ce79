"""C++ that needs C++20, and C++ that only C++17 accepts. Each solution returns 6 for 3."""

STANDARDS = {
    "contains": """#include <set>
        #include <string>
        int solution(int n) { return std::set{n}.contains(3) * std::string("ab").ends_with('b') * 6; }""",
    "ranges and bits": """#include <bits/stdc++.h>
        using namespace std;
        int solution(int n) { vector v{9, n}; ranges::sort(v); return v[0] * popcount(5u); }""",
    "the newer standard first": "int solution(int n) { return __cplusplus > 201703L ? 6 : 0; }",
    "a name that the library took": """#include <bits/stdc++.h>
        using namespace std;
        int numbers = 2, ranges = 1, midpoint;
        int solution(int n) { return numbers * ranges * n + midpoint; }""",
    "a new keyword": "int solution(int requires) { int concept = 2; return concept * requires; }",
    "what was dropped": """#include <sstream>
        struct Pair { Pair() = default; int a, b; };
        int solution(int n) { char* word = new char[9]; std::istringstream in("2"); in >> word;
            Pair p{*word - '0', n}; return p.a * p.b; }""",
}
