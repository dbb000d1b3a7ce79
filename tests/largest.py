"""A small problem for many tests: return the largest number of a list."""

LARGEST = {
    "params": {"xs": "list[int]"},
    "constraints": ["1 <= len(xs) <= 2000", "-1000 <= xs[i] <= 1000"],
    "cases": [{"input": [[1, 3]], "expected": 3}],
}
HIDDEN = {
    "accuracy": [{"name": "small", "size": 4, "count": 6}],
    "efficiency": [{"name": "big"}],
    "efficiency_points": 50,
}
DECLARED = LARGEST | {"hidden": HIDDEN}
WITH_STRICT = LARGEST | {
    "hidden": {
        "accuracy": [{"name": "small", "size": 4, "count": 3}],
        "strict": [{"name": "longest"}],
    }
}

RIGHT = "solution = lambda xs: max(xs)"
#: On a list of negative numbers.
WRONG = "solution = lambda xs: max([0] + xs)"
WRONG_WHEN_LONG = "solution = lambda xs: max(xs) + (len(xs) > 40)"
SLOW = "import time\nsolution = lambda xs: time.sleep(len(xs) ** 2 * 1e-5) or max(xs)"
