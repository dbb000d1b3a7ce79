params:
  n: int
returns: int
cases:
  - name: example 1
    input: {n: 1}
    expected: 2
