"""Constraints of the kinds that the site's pages have."""

import json
from pathlib import Path

from judge.kinds.registry import problem_from
from judge.problems.document import Document

INTS, TABLE, WORDS = "list[int]", "list[list[int]]", "list[str]"
SHAPES = {
    "window": ({"xs": INTS, "k": "int"}, "1 <= k <= len(xs) <= 100,000; -10^9 <= xs[i] <= 10^9"),
    "numbers": ({"a": "int", "b": "int"}, "1 <= a < b <= 10**18; a % 100 == 0"),
    "area": ({"m": "int", "n": "int"}, "1 <= m; 1 <= n; 2 <= m * n <= 10000; m != n"),
    "grid": (
        {"m": "int", "n": "int", "g": WORDS},
        '2 <= m <= 99; 2 <= n <= 99; len(g) == m; len(g[i]) == n; chars(g[i], ".#SE");'
        'count(g, "S") == 1; 1 <= count(g, "E") <= 3',
    ),
    "maze": (
        {"g": TABLE},
        "1 <= len(g) <= 100; 2 <= len(g[0]) <= 100; len(g[i]) == len(g[0]); g[i][j] in [0, 1];"
        "g[0][0] == 1; g[-1][-1] == 1",
    ),
    "symmetric": (
        {"n": "int", "g": TABLE},
        "1 <= n <= 200; len(g) == n; len(g[i]) == n; 0 <= g[i][j] <= 1; g[i][i] == 1;"
        "g[i][j] == g[j][i]",
    ),
    "edges": (
        {"n": "int", "e": TABLE},
        "2 <= n <= 20000; 1 <= len(e) <= 50000; len(e[i]) == 2; 1 <= e[i][0] < e[i][1] <= n;"
        "distinct(e)",
    ),
    "queries": (
        {"xs": INTS, "q": TABLE},
        "1 <= len(xs) <= 100; 1 <= xs[i] <= 100; 1 <= len(q) <= 50; len(q[i]) == 3;"
        "1 <= q[i][0] <= q[i][1] <= len(xs); 1 <= q[i][2] <= q[i][1] - q[i][0] + 1",
    ),
    "triangle": ({"t": TABLE}, "1 <= len(t) <= 500; len(t[i]) == i + 1; 0 <= t[i][j] <= 9999"),
    "permutation": ({"p": INTS}, "1 <= len(p) <= 10**5; 1 <= p[i] <= len(p); distinct(p)"),
    "sorted": ({"xs": INTS}, "0 <= len(xs) <= 1000; 1 <= xs[i] <= 500; distinct(xs); sorted(xs)"),
    "falling": ({"xs": INTS}, "2 <= len(xs) <= 1000; 0 <= xs[i] <= 10**4; xs[i] > xs[i + 1]"),
    "parallel": (
        {"a": INTS, "b": INTS},
        "2 <= len(a) <= 1000; len(a) % 2 == 0; len(b) == len(a); 1 <= a[i] <= b[i] <= 100",
    ),
    "boats": (
        {"w": INTS, "limit": "int"},
        "1 <= len(w) <= 50000; 40 <= w[i] <= 240; max(w) <= limit <= 240",
    ),
    "budget": ({"xs": INTS, "k": "int"}, "1 <= len(xs); 1 <= xs[i]; 1 <= k <= sum(xs) <= 10000"),
    "phones": (
        {"s": WORDS},
        '1 <= len(s) <= 100000; 1 <= len(s[i]) <= 20; chars(s, "0-9"); distinct(s)',
    ),
    "digits": (
        {"s": "str", "k": "int"},
        '2 <= len(s) <= 10**6; chars(s, "0-9"); s[0] != "0"; 1 <= k < len(s)',
    ),
    "keyed": (
        {"r": TABLE, "x": "int"},
        "1 <= len(r) <= 99; len(r[i]) == 2; 0 <= r[i][j] <= 200; distinct(r[i][0]); x in r[0]",
    ),
    "choices": (
        {"hand": "str", "moves": WORDS, "on": "bool", "rate": "float"},
        'hand in ["left", "right"]; len(moves) <= 9; moves[i] in ["up", "down"]; 0 < rate <= 1',
    ),
    "network": (
        {"n": "int", "e": TABLE},
        "2 <= n <= 2000; 1 <= len(e) <= 5000; len(e[i]) == 2; 1 <= e[i][j] <= n; simple(e);"
        "connected(e, n)",
    ),
    "ranking": (
        {"n": "int", "e": TABLE},
        "2 <= n <= 99; 1 <= len(e) <= 999; len(e[i]) == 2; 1 <= e[i][j] <= n; acyclic(e)",
    ),
    "leftover": (
        {"all": INTS, "some": INTS},
        "1 <= len(all) <= 9999; 0 <= all[i] <= 99; len(some) == len(all) - 1; subset(some, all)",
    ),
    "either": ({"a": "int", "b": "int"}, "-9 <= a <= 9; abs(b) <= 9; a == 0 or b > a"),
}


def problem_with(params, lines, cases=()):
    constraints = [line.strip() for line in lines.split(";") if line.strip()]
    text = json.dumps({"params": params, "constraints": constraints, "cases": cases}, indent=1)
    return problem_from(Document(text, Path("p.yaml")))
