"""C++ under clang and libc++, which is what a Mac has."""

import pytest

from tests.languages.failing import check_each_verdict
from tests.languages.running import function
from tests.languages.standards import STANDARDS
from tests.toolchains import clang_with_libcxx

pytestmark = pytest.mark.sweep


@pytest.fixture(autouse=True)
def _clang(monkeypatch):
    monkeypatch.setenv("JUDGE_CXX", clang_with_libcxx())


def test_a_submission_gets_each_verdict(folder):
    folder.environment["JUDGE_CXX"] = clang_with_libcxx()
    check_each_verdict(folder, "cpp")


@pytest.mark.parametrize(
    ("head", "six"),
    [
        (
            "#include <bits/stdc++.h>",
            "__gcd(4 * n, 18) + __gcd(6LL, 0LL) - __lg(64) + _LIBCPP_VERSION * 0",
        ),
        ("#include <algorithm>\nint __gcd(int a, int b) { return a * b; }", "__gcd(n, 2)"),
        ("#include <string>\n#include <vector>\nint ratio = 2;", "ratio * n"),
        (
            "#include <algorithm>\nint map[1], stack;",
            "function<int()>([] { return unordered_map<int, int>{{0, 6}}[map[0]]; })()",
        ),
        ("#include <algorithm>\nint xs[] = {6};", "random_shuffle(xs, xs + 1), xs[0]"),
    ],
)
def test_what_the_sites_library_accepts_compiles(head, six):
    source = f"{head}\nusing namespace std;\nint solution(int n) {{ return {six}; }}"
    assert function("cpp", source).value == 6


@pytest.mark.parametrize("name", STANDARDS)
def test_cpp20_compiles_and_so_does_what_it_broke(name):
    assert function("cpp", STANDARDS[name]).value == 6
