import math

import pytest

from judge.diagnose.growth import fit


@pytest.mark.parametrize(
    ("cost", "name"),
    [
        (lambda n: 0.01, "constant"),
        (lambda n: n / 100, "n or n log n"),
        (lambda n: n * math.log(n) / 100, "n or n log n"),
        (lambda n: n**2 / 1000, "n²"),
        (lambda n: n**3 / 1000, "n³"),
        (lambda n: 1.1**n / 100, "exponential"),
    ],
)
def test_a_curve_is_named_and_projected(cost, name):
    growth = fit([(n, cost(n)) for n in (50, 80, 100, 150, 200)])
    assert growth.name == name
    assert growth.seconds_at(400) == pytest.approx(cost(400), rel=0.1)


@pytest.mark.parametrize("times", [[1e-4] * 4, [1e-4, 1e-4, 0.1, 0.4], [0.01, 0.9, 0.02, 1]])
def test_too_little_or_erratic_evidence_names_nothing(times):
    assert fit(list(zip((10, 20, 40, 80), times, strict=True))) is None
