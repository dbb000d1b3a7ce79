"""Programs whose growth is known from how they are written, in several languages.

Each solves `PROBLEM`, and none takes much memory.
"""

LINEAR = "n or n log n"
PROBLEM = {
    "params": {"xs": "list[int]"},
    "constraints": ["1 <= len(xs) <= 1,000,000", "0 <= xs[i] <= 1,000,000,000"],
    "cases": [{"input": [[1, 3]], "expected": 3}],
}

_FRAMES = {
    "py": "def solution(xs):\n    n, total = len(xs), 0\n    BODY\n    return total % 1000\n",
    "js": "function solution(xs) { let n = xs.length, total = 0;\nBODY\nreturn total % 1000; }",
    "java": "import java.util.*;\nclass Solution { int solution(int[] xs) {\n"
    "int n = xs.length; long total = 0;\nBODY\nreturn (int) (total % 1000); } }",
    "cs": "using System.Linq;\nclass Solution { int solution(int[] xs) {\n"
    "int n = xs.Length; long total = 0;\nBODY\nreturn (int) (total % 1000); } }",
    "cpp": "#include <algorithm>\n#include <map>\n#include <string>\n#include <unordered_set>\n"
    "#include <vector>\nusing namespace std;\nint solution(vector<int> xs) {\n"
    "int n = xs.size(); long long total = 0;\nBODY\nreturn total % 1000; }",
    "c": "int solution(int xs[], size_t xs_len) {\n"
    "int n = xs_len; long long total = 0;\nBODY\nreturn total % 1000; }",
    "kt": "class Solution { fun solution(xs: IntArray): Int {\n"
    "val n = xs.size; var total = 0L\nBODY\nreturn (total % 1000).toInt() } }",
    "go": "func solution(xs []int) int {\n"
    "n, total := len(xs), 0\nBODY\nreturn (total + n) % 1000 }",
    "swift": "func solution(_ xs: [Int]) -> Int {\n"
    "let n = xs.count; var total = 0\nBODY\nreturn (total + n) % 1000 }",
}


def _everywhere(python, loops, **others):
    """Returns the bodies of a program whose loops read the same in all that are like C."""
    alike = dict.fromkeys(("java", "cs", "cpp", "c"), loops)
    return {"py": python, "js": loops.replace("int ", "let ")} | alike | others


_BODIES = {
    ("hashes", LINEAR): {
        "py": "total = len({str(x) for x in xs})",
        "js": "total = new Set(xs.map(String)).size;",
        "java": 'Set<String> s = new HashSet<>(); for (int x : xs) s.add("" + x);total = s.size();',
        "cs": "total = xs.Select(x => x.ToString()).Distinct().Count();",
        "cpp": "unordered_set<string> s; for (int x : xs) s.insert(to_string(x));total = s.size();",
        "kt": "total += xs.map { it.toString() }.toSet().size",
        "go": "seen := map[int]bool{}; for _, x := range xs { seen[x] = true }; total = len(seen)",
        "swift": "total = Set(xs.map { String($0) }).count",
    },
    ("sorts", LINEAR): {
        "py": "total = sorted((x % 977, x) for x in xs)[0][1]",
        "js": "total = xs.sort((a, b) => a - b)[0];",
        "java": "total = Arrays.stream(xs).boxed().sorted((a, b) -> b - a).findFirst().get();",
        "cs": "total = xs.OrderBy(x => -x).ToArray()[0];",
        "cpp": "map<int, int> m; for (int x : xs) m[x]++; total = m.size();",
    },
    ("scans_often", LINEAR): _everywhere(
        "total = sum(x % k for k in range(1, 200) for x in xs)",
        "for (int k = 1; k < 200; k++) for (int i = 0; i < n; i++) total += xs[i] % k;",
        kt="for (k in 1 until 200) for (x in xs) total += x % k",
        go="for k := 1; k < 200; k++ { for _, x := range xs { total += x % k } }",
        swift="for k in 1..<200 { for x in xs { total += x % k } }",
    ),
    ("divides", "n√n"): _everywhere(
        "total = sum(i % d == 0 for i in range(n) for d in range(1, int(i**0.5) + 1))",
        "for (int i = 0; i < n; i++) for (int d = 1; d * d <= i; d++) if (i % d == 0) total++;",
    ),
    ("pairs", "n²"): _everywhere(
        "total = sum(a < b for a in xs for b in xs)",
        "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (xs[i] < xs[j]) total++;",
        kt="for (a in xs) for (b in xs) if (a < b) total++",
        go="for _, a := range xs { for _, b := range xs { if a < b { total++ } } }",
        swift="for a in xs { for b in xs where a < b { total += 1 } }",
    ),
    ("searches", "n²"): {
        "py": "total = sum(x + 1 in xs for x in xs)",
        "js": "total = xs.filter((x) => xs.includes(x + 1)).length;",
        "java": "total = Arrays.stream(xs).filter(x -> Arrays.stream(xs).anyMatch(y -> y == x + 1))"
        ".count();",
        "cs": "total = xs.Count(x => xs.Contains(x + 1));",
        "cpp": "for (int x : xs) total += count(xs.begin(), xs.end(), x + 1);",
    },
    # Shifting is so quick that these look linear for a long way.
    ("shifts", "n²"): {
        "py": "while xs: total += xs.pop(0)",
        "js": "const ys = []; for (const x of xs) total += ys.unshift(x);",
        "java": "List<Integer> ys = new ArrayList<>(); for (int x : xs) ys.add(x);\n"
        "while (!ys.isEmpty()) total += ys.remove(0);",
        "cs": "for (var ys = xs.ToList(); ys.Count > 0; ys.RemoveAt(0)) total += ys[0];",
        "cpp": "while (xs.size()) total += xs[0], xs.erase(xs.begin());",
        "kt": "val ys = xs.toMutableList(); while (ys.size > 0) total += ys.removeAt(0)",
        "go": "for len(xs) > 0 { total += xs[0]; xs = append(xs[:0], xs[1:]...) }",
        "swift": "var ys = xs; while !ys.isEmpty { total += ys.removeFirst() }",
    },
    ("sorts_again", "n²"): {
        "py": "total = sum(sorted(xs[i:])[0] for i in range(n))",
        "js": "for (let i = 0; i < n; i++) total += xs.slice(i).sort((a, b) => a - b)[0];",
        "java": "for (int i = 0; i < n; i++) {\n"
        "int[] ys = Arrays.copyOfRange(xs, i, n); Arrays.sort(ys); total += ys[0]; }",
        "cs": "for (int i = 0; i < n; i++) total += xs.Skip(i).OrderBy(x => x).ToArray()[0];",
        "cpp": "for (int i = 0; i < n; i++) {\n"
        "vector<int> ys(xs.begin() + i, xs.end()); sort(ys.begin(), ys.end()); total += ys[0]; }",
    },
    ("triples", "n³"): _everywhere(
        "total = sum((a ^ b ^ c) % 7 for a in xs for b in xs for c in xs)",
        "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) for (int k = 0; k < j; k++)\n"
        "total += (xs[i] ^ xs[j] ^ xs[k]) % 7;",
        kt="for (a in xs) for (b in xs) for (c in xs) total += (a xor b xor c) % 7",
        go="for i := range xs { for j := range xs { for _, c := range xs { total += (i^j^c)%7 }}}",
        swift="for a in xs { for b in xs { for c in xs { total += (a ^ b ^ c) % 7 } } }",
    ),
    ("subsets", "exponential"): _everywhere(
        "total = sum(xs[i] for m in range(1 << min(n, 30)) for i in range(n) if m >> i & 1)",
        "for (int m = 0; m < 1 << (n < 30 ? n : 30); m++) for (int i = 0; i < n; i++)\n"
        "if ((m >> (i & 31) & 1) == 1) total += xs[i] % 7;",
        kt="for (m in 0 until (1 shl minOf(n, 30))) for (x in xs) total += (x xor m) % 7",
        go="for m := 0; m < 1<<min(n, 30); m++ { for _, x := range xs { total += (x ^ m) % 7 } }",
        swift="for m in 0..<1 << min(n, 30) { for x in xs { total += (x ^ m) % 7 } }",
    ),
}

#: The file's name, its source, and its growth.
PROGRAMS = [
    (f"{name}.{suffix}", _FRAMES[suffix].replace("BODY", body), growth)
    for (name, growth), bodies in _BODIES.items()
    for suffix, body in bodies.items()
]
