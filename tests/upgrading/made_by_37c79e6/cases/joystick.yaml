params:
  words: list[str]
returns: int
guesses:  # from the examples. Delete those that are wrong, and move the right ones to constraints
  - 1 <= len(words)
  - 1 <= len(words[i])
cases:
  - name: example 1
    input: {words: ["a"]}
    expected: 1
