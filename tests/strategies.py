"""Values of the types that signatures allow."""

from hypothesis import strategies as st

SCALARS = [
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.booleans(),
    st.text(st.characters(exclude_categories=["Cs"]), max_size=8),
    st.sampled_from(["NO", "011", "1e5", "#..", "*a", "", " ", "1,000", "null", "true", "a: b"]),
]


@st.composite
def typed_values(draw):
    strategy = draw(st.sampled_from(SCALARS))
    for _ in range(draw(st.integers(0, 3))):
        strategy = st.lists(strategy, max_size=5)
    return draw(strategy)
