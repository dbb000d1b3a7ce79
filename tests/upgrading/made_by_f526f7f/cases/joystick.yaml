params:
  words: list[str]
returns: int
cases:
  - name: example 1
    input: {words: ["a"]}
    expected: 1
