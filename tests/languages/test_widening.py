import pytest

from judge.languages.cpp.widening import widened


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("long a; vector<long> b; (long)c", "long long a; vector<long long> b; (long long)c"),
        ("unsigned long int a; long\nint b;", "unsigned long long int a; long long\nint b;"),
        ("1L << 40, 0xFFul, 1'000L, 2LU", "1LL << 40, 0xFFull, 1'000LL, 2LLU"),
        ("stol(s) < LONG_MAX", "stoll(s) < LLONG_MAX"),
        ('printf("%5ld %lld %%ld %lf")', 'printf("%5lld %lld %%ld %lf")'),
    ],
)
def test_each_spelling_of_long_is_widened(source, expected):
    assert widened(source) == expected
    assert widened(expected) == expected


@pytest.mark.parametrize(
    "source",
    [
        "long long a; long double b; long unsigned long c; 1LL; 1ull; 1.5L; 1e5L; a1L; longest",
        '"long %ld"; R"(long)"; // long\n/* long */ \'"\'; stoll(s); int a; const double b;',
    ],
)
def test_nothing_else_changes(source):
    assert widened(source) == source
