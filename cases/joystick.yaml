id: 42860
title: 조이스틱
level: 2
tags: [greedy]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42860
statement: >
  A display as long as name shows only the letter A, with a cursor on the first place. Up and down
  change the letter under the cursor to the next or the previous one, wrapping between Z and A.
  Left and right move the cursor, wrapping between the last place and the first.


  Return the fewest pushes of the stick that spell name.
params:
  name: str
returns: int
constraints:
  - 1 <= len(name) <= 20
  - chars(name, "A-Z")
cases:
  - name: example 1
    input: {name: "JEROEN"}
    expected: 56
  - name: example 2
    input: {name: "JAN"}
    expected: 23
  - name: nothing to change
    input: {name: "AAA"}
    expected: 0
  - name: down is shorter
    input: {name: "Z"}
    expected: 1
  - name: the end needs no visit
    input: {name: "BBAAA"}
    expected: 3
  - name: right and then back
    input: {name: "ABAAAAB"}
    expected: 5
  - name: left and then back
    input: {name: "ABBBAAAAAAAB"}
    expected: 9
hidden:
  accuracy:
    - {name: short names, size: 3, count: 25}
    - {name: any letters, size: 13, count: 20}
    - {name: short with gaps, family: gaps, size: 8, count: 40}
    - {name: long with gaps, family: gaps, size: 20, count: 50}
    - {name: longest with gaps, family: gaps, count: 20}
