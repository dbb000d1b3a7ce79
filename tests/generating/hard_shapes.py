"""Constraints whose elements depend on each other, and the lengths of their largest inputs."""

from tests.shapes import INTS, TABLE, WORDS

XS, PAIR, ROWS = {"xs": INTS}, {"a": INTS, "b": INTS}, {"r": TABLE}
GRAPH = {"n": "int", "e": TABLE}
LONG = "1 <= len(xs) <= {n}; "
RECORDS = "1 <= len(r) <= {n}; len(r[i]) == 2; "
BOARD = "2 <= len(g) <= 60; 2 <= len(g[0]) <= 60; len(g[i]) == len(g[0]); "
NAMES = '2 <= len(a) <= {n}; 3 <= len(a[i]) <= 10; chars(a, "a-z"); distinct(a); '

#: Name: parameters, lines, and the length of each list. `{n}` is a size that a test picks.
HARD_SHAPES = {
    "parents": (XS, LONG + "-1 <= xs[i] <= {n}; xs[0] == -1; i == 0 or 0 <= xs[i] < i", "n"),
    "parents by or": (XS, LONG + "i == 0 and xs[i] == -1 or 0 <= xs[i] < i", "n"),
    "root or parent": (XS, LONG + "-1 <= xs[i] <= {n}; xs[i] == -1 or 0 <= xs[i] < i", "n"),
    "below the index": (XS, LONG + "0 <= xs[i] <= i", "n"),
    "above the index": (XS, LONG + "i < xs[i] <= len(xs)", "n"),
    "jumps": (XS, LONG + "0 <= xs[i]; i + xs[i] < len(xs)", "n"),
    "no fixed point": (XS, LONG + "0 <= xs[i] < len(xs); distinct(xs); xs[i] != i", "n"),
    "zero or large": (XS, LONG + "0 <= xs[i] <= 10^9; xs[i] == 0 or 100 <= xs[i] <= 200", "n"),
    "only an or": (XS, LONG + "xs[i] == -1 or 1000 <= xs[i] <= 2000", "n"),
    "multiples": (XS, LONG + "1 <= xs[i] <= 10^9; xs[i] % 100 == 0", "n"),
    "odd and distinct": (XS, LONG + "1 <= xs[i] <= 10^6; xs[i] % 2 == 1; distinct(xs)", "n"),
    "not multiples": (XS, LONG + "1 <= xs[i] <= 10^6; xs[i] % 2 != 0", "n"),
    "not zero": (XS, LONG + "-1 <= xs[i] <= 1; xs[i] != 0", "n"),
    "far from zero": (XS, LONG + "90 <= abs(xs[i]) <= 100", "n"),
    "neighbours differ": (XS, LONG + "1 <= xs[i] <= 2; xs[i] != xs[i + 1]", "n"),
    "small steps": (XS, LONG + "0 <= xs[i] <= 10^6; abs(xs[i] - xs[i + 1]) <= 3", "n"),
    "unit steps": (XS, LONG + "0 <= xs[i] <= 10^6; abs(xs[i] - xs[i - 1]) == 1", "n"),
    "wide gaps": (XS, LONG + "0 <= xs[i] <= 10^9; xs[i] + 10 <= xs[i + 1]", "n"),
    "narrow gaps": (XS, LONG + "0 <= xs[i] <= 10^9; 1 <= xs[i + 1] - xs[i] <= 10", "n"),
    "rising": (XS, LONG + "1 <= xs[i] <= {n}; xs[i] < xs[i + 1]", "n"),
    "rising from zero": (XS, LONG + "0 <= xs[i] <= 10^9; xs[0] == 0; xs[i] < xs[i + 1]", "n"),
    "sorted under index": (XS, LONG + "0 <= xs[i] <= i; sorted(xs)", "n"),
    "heap": (XS, LONG + "0 <= xs[i] <= 10^9; xs[i // 2] <= xs[i]", "n"),
    "total": (XS, LONG + "1 <= xs[i] <= 10^6; sum(xs) <= 10^6", "n"),
    "zero total": (XS, LONG + "-100 <= xs[i] <= 100; sum(xs) == 0", "n"),
    "even total": (XS, LONG + "1 <= xs[i] <= 100; sum(xs) % 2 == 0", "n"),
    "distinct total": (XS, LONG + "1 <= xs[i] <= 10^9; distinct(xs); sum(xs) <= 10^11", "n"),
    "sorted total": (XS, LONG + "1 <= xs[i] <= 10^9; sorted(xs); sum(xs) <= 10^9", "n"),
    "spread": (XS, LONG + "1 <= xs[i] <= 10^9; max(xs) - min(xs) <= 1000", "n"),
    "under the total": (XS, LONG + "1 <= xs[i] <= 100; 2 * xs[i] <= sum(xs)", "n"),
    "few zeros": (XS, LONG + "0 <= xs[i] <= 3; count(xs, 0) == 1", "n"),
    "member": ({"a": WORDS, "b": WORDS}, NAMES + "1 <= len(b) <= {n}; b[i] in a", "n n"),
    "member first": ({"b": WORDS, "a": WORDS}, NAMES + "1 <= len(b) <= {n}; b[i] in a", "n n"),
    "distinct members": (
        PAIR,
        "1 <= len(b) <= len(a) <= {n}; 1 <= a[i] <= 10^9; b[i] in a; distinct(a); distinct(b)",
        "n n",
    ),
    "pairs of members": (
        {"a": WORDS, "r": "list[list[str]]"},
        NAMES + RECORDS + "r[i][0] in a; r[i][1] in a; r[i][0] != r[i][1]; distinct(r)",
        "n n",
    ),
    "member or none": (
        {"a": WORDS, "b": WORDS},
        NAMES + 'len(b) == len(a); b[i] == "-" or b[i] in a',
        "n n",
    ),
    "strangers": (
        PAIR,
        "1 <= len(a) <= {n}; len(b) == len(a); 1 <= a[i] <= {n}; 0 <= b[i] <= {n}; b[i] not in a",
        "n n",
    ),
    "distinct subset": (
        PAIR,
        "1 <= len(a) <= {n}; 1 <= a[i] <= 10^9; 1 <= len(b); subset(b, a); distinct(b); sorted(b)",
        "n n",
    ),
    "shared total": (
        PAIR,
        "1 <= len(a) <= {n}; len(b) == len(a); 1 <= a[i] <= 999; 1 <= b[i] <= 999;sum(a) == sum(b)",
        "n n",
    ),
    "pair sums": (
        PAIR,
        "1 <= len(a) <= {n}; len(b) == len(a); 1 <= a[i]; 1 <= b[i]; a[i] + b[i] <= 1000",
        "n n",
    ),
    "one shorter": (
        {"n": "int", "xs": INTS},
        "2 <= n <= {n}; len(xs) == n - 1; 1 <= xs[i] <= i + 1",
        "n-1",
    ),
    "intervals": (ROWS, RECORDS + "0 <= r[i][0] < r[i][1] <= 10^9; sorted(r[i][0])", "n"),
    "short intervals": (ROWS, RECORDS + "0 <= r[i][j] <= 10^9; 1 <= r[i][1] - r[i][0] <= 100", "n"),
    "disjoint intervals": (
        ROWS,
        RECORDS + "0 <= r[i][0] < r[i][1] <= 10^9; r[i][1] < r[i + 1][0]",
        "n",
    ),
    "rising column": (ROWS, RECORDS + "0 <= r[i][j] <= 10^6; r[i][0] < r[i + 1][0]", "n"),
    "numbered rows": (ROWS, RECORDS + "r[i][0] == i + 1; 1 <= r[i][1] <= 100", "n"),
    "typed queries": (
        ROWS,
        RECORDS + "r[i][0] in [1, 2]; 0 <= r[i][1] <= 10^9;"
        "r[i][0] == 1 and r[i][1] == 0 or r[i][0] == 2 and r[i][1] > 0",
        "n",
    ),
    "two row lengths": (
        ROWS,
        "1 <= len(r) <= {n}; len(r[i]) == 2 or len(r[i]) == 5; 0 <= r[i][j] <= 9",
        "n",
    ),
    "row totals": (ROWS, RECORDS + "0 <= r[i][j] <= 100; sum(r[i]) == 100", "n"),
    "all pairs": (
        GRAPH,
        "2 <= n <= 60; 1 <= len(e) <= n * (n - 1) / 2; len(e[i]) == 2;"
        "1 <= e[i][0] < e[i][1] <= n; distinct(e)",
        "1770",
    ),
    "ordered tree": (
        GRAPH,
        "2 <= n <= {n}; len(e) == n - 1; len(e[i]) == 2; 1 <= e[i][0] < e[i][1] <= n;"
        "connected(e, n)",
        "n-1",
    ),
    "weighted graph": (
        GRAPH,
        "2 <= n <= {n}; 1 <= len(e) <= {n}; len(e[i]) == 3; 0 <= e[i][0] < n; 0 <= e[i][1] < n;"
        "1 <= e[i][2] <= 99; simple(e); connected(e, n); distinct(e[i][2]) or n > 1",
        "n",
    ),
    "no loops": (
        GRAPH,
        "2 <= n <= {n}; 1 <= len(e) <= {n}; len(e[i]) == 2; 1 <= e[i][j] <= n;"
        "e[i][0] != e[i][1]; distinct(e)",
        "n",
    ),
    "marks": (
        {"g": WORDS},
        BOARD + 'chars(g, "OXSEL"); count(g, "S") == 1; count(g, "E") == 1; count(g, "L") == 1',
        "60",
    ),
    "walled": (
        {"g": WORDS},
        BOARD + 'chars(g, ".#S"); g[0][j] == "#"; g[i][0] == "#"; g[i][-1] == "#";'
        'count(g, "S") == 1',
        "60",
    ),
    "a mark in each row": ({"g": WORDS}, BOARD + 'chars(g, ".Q"); count(g[i], "Q") == 1', "60"),
    "distances": (
        {"g": TABLE},
        BOARD + "len(g) == len(g[0]); 0 <= g[i][j] <= 999; g[i][i] == 0; g[i][j] == g[j][i];"
        "i == j or g[i][j] > 0",
        "60",
    ),
    "sorted both ways": (
        {"g": TABLE},
        BOARD + "0 <= g[i][j] <= 10^6; g[i][j] <= g[i][j + 1]; g[i][j] <= g[i + 1][j]",
        "60",
    ),
    "balanced text": (
        {"s": "str"},
        '2 <= len(s) <= {n}; chars(s, "()"); count(s, "(") == count(s, ")")',
        "n",
    ),
    "no double letter": ({"s": "str"}, '1 <= len(s) <= {n}; chars(s, "ab"); s[i] != s[i + 1]', "n"),
    "no double space": (
        {"s": "str"},
        '1 <= len(s) <= {n}; chars(s, "ab "); s[0] != " "; s[i] != " " or s[i + 1] != " "',
        "n",
    ),
    "palindrome": (
        {"s": "str"},
        '1 <= len(s) <= {n}; chars(s, "a-z"); s[i] == s[len(s) - 1 - i]',
        "n",
    ),
    "no leading zero": (
        {"a": WORDS},
        '1 <= len(a) <= {n}; 1 <= len(a[i]) <= 9; chars(a, "0-9"); a[i][0] != "0"; distinct(a)',
        "n",
    ),
    "word chain": (
        {"a": WORDS},
        '1 <= len(a) <= {n}; 2 <= len(a[i]) <= 9; chars(a, "a-z"); a[i][-1] == a[i + 1][0]',
        "n",
    ),
    "long or small": (
        {"xs": INTS, "k": "int"},
        LONG + "1 <= xs[i] <= 9; 1 <= k <= 100; len(xs) <= 10 or k <= 5",
        "n",
    ),
    "divisible length": (
        {"xs": INTS, "k": "int"},
        LONG + "1 <= xs[i] <= 9; 2 <= k <= 97; len(xs) % k == 0",
        "n",
    ),
    "floats": ({"xs": "list[float]"}, LONG + "0 < xs[i] < 1; xs[i] < xs[i + 1]", "n"),
    "distinct floats": ({"xs": "list[float]"}, LONG + "0 <= xs[i] <= 1; distinct(xs)", "n"),
    "parents from one": (XS, LONG + "xs[0] == 0; 0 <= xs[i] <= i; i == 0 or xs[i] >= 1", "n"),
    "next one": (XS, LONG + "xs[i] == -1 or i < xs[i] < len(xs)", "n"),
    "falling gaps": (XS, LONG + "0 <= xs[i] <= 10^9; xs[i] - xs[i + 1] >= 5", "n"),
    "tight gaps": (XS, "1 <= len(xs); 1 <= xs[i] <= 10 * {n}; xs[i] + 10 <= xs[i + 1]", "n"),
    "rising multiples": (XS, LONG + "1 <= xs[i] <= 10^9; xs[i] % 10 == 0; xs[i] < xs[i + 1]", "n"),
    "distinct multiples": (XS, LONG + "1 <= xs[i] <= 10^9; xs[i] % 50 == 0; distinct(xs)", "n"),
    "zigzag": (
        XS,
        LONG + "1 <= xs[i] <= 99; i % 2 == 0 and xs[i] < xs[i + 1] "
        "or i % 2 == 1 and xs[i] > xs[i + 1]",
        "n",
    ),
    "no three alike": (XS, LONG + "xs[i] in [0, 1]; xs[i] != xs[i + 1] or xs[i] != xs[i + 2]", "n"),
    "walk from zero": (XS, LONG + "0 <= xs[i] <= 10^6; xs[0] == 0; xs[i + 1] <= xs[i] + 1", "n"),
    "parallel intervals": (
        PAIR,
        "1 <= len(a) <= {n}; len(b) == len(a); 0 <= a[i] < b[i] <= 10^9; b[i] <= a[i + 1]",
        "n n",
    ),
    "three shares": (
        ROWS,
        "1 <= len(r) <= {n}; len(r[i]) == 3; 0 <= r[i][j] <= 100;"
        "r[i][0] + r[i][1] + r[i][2] == 100",
        "n",
    ),
    "divisors": (ROWS, RECORDS + "1 <= r[i][j] <= 10^6; r[i][1] % r[i][0] == 0", "n"),
    "joined rows": (
        ROWS,
        RECORDS + "1 <= r[i][j] <= 999; r[i][1] == r[i + 1][0]; r[i][0] != r[i][1]",
        "n",
    ),
    "rooted edges": (
        GRAPH,
        "2 <= n <= {n}; len(e) == n - 1; len(e[i]) == 2; e[i][1] == i + 2; 1 <= e[i][0] < e[i][1]",
        "n-1",
    ),
    "turns": ({"a": WORDS}, '1 <= len(a) <= {n}; a[i] in ["left", "right"]; a[i] != a[i + 1]', "n"),
    "every short word": (
        {"a": WORDS},
        '1 <= len(a); len(a[i]) == 2; chars(a, "a-z"); distinct(a)',
        "676",
    ),
    "members differ": (
        {"a": WORDS, "b": WORDS},
        NAMES + "1 <= len(b) <= {n}; b[i] in a; b[i] != b[i + 1]",
        "n n",
    ),
    "choosy members": (
        {"a": WORDS, "b": WORDS},
        NAMES + '1 <= len(b) <= {n}; b[i] in a; b[i][0] != "a"',
        "n n",
    ),
    "members of multiples": (
        PAIR,
        "1 <= len(a) <= {n}; len(b) == len(a); b[i] in a; 1 <= a[i] <= 10^9; a[i] % 7 == 0",
        "n n",
    ),
    "rows of a table": (
        {"r": TABLE, "q": TABLE},
        RECORDS + "0 <= r[i][j] <= 999; 1 <= len(q) <= {n}; q[i] in r",
        "n n",
    ),
    "coloured board": (
        {"g": WORDS},
        BOARD + 'chars(g, "RGB"); g[i][j] != g[i][j + 1]; g[i][j] != g[i + 1][j]',
        "60",
    ),
    "distinct rows": (
        {"g": TABLE},
        BOARD + "1 <= g[i][j] <= 999; distinct(g[i]); g[i][j] % 2 == 0",
        "60",
    ),
    "small products": (ROWS, RECORDS + "1 <= r[i][j] <= 10^6; r[i][0] * r[i][1] <= 10^6", "n"),
}
