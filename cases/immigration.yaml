id: 43238
title: 입국심사
level: 3
tags: [binary-search]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43238
statement: >
  n travellers queue for passport control. Officer i takes times[i] minutes for each traveller,
  and sees one at a time. A traveller may wait for a faster officer while a slower one is free.


  Return the fewest minutes in which all of them can be seen. It may need 64 bits.
params:
  n: int
  times: list[int]
returns: int
constraints:
  - 1 <= n <= 1,000,000,000
  - 1 <= len(times) <= 100,000
  - 1 <= times[i] <= 1,000,000,000
cases:
  - name: example 1
    input: {n: 6, times: [7, 10]}
    expected: 28
  - name: one traveller
    input: {n: 1, times: [5, 1, 9]}
    expected: 1
  - name: one officer
    input: {n: 4, times: [3]}
    expected: 12
  - name: several finish together
    input: {n: 3, times: [2, 2]}
    expected: 4
  - name: a slow officer is no use
    input: {n: 3, times: [100, 1]}
    expected: 3
  - name: past 32 bits
    input: {n: 10, times: [1000000000]}
    expected: 10000000000
  - name: over in one minute
    input: {n: 2, times: [1, 9, 1]}
    expected: 1
hidden:
  accuracy:
    - {name: tiny halls, family: hall, size: 3, count: 30}
    - {name: small halls, family: hall, size: 10, count: 40}
    - {name: medium halls, family: hall, size: 300, count: 10}
    - {name: slow officers, family: slow, size: 10, count: 15}
  efficiency:
    - {name: longest waits, family: longest_wait, size: 3, count: 6}
    - {name: fastest beside slowest, family: mismatched, size: 100}
    - {name: largest halls, count: 2}
