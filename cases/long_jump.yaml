id: 12914
title: 멀리 뛰기
level: 2
tags: [dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12914
statement:
  ko: >
    한 번에 한 칸 또는 두 칸씩 앞으로 가서 정확히 n칸을 가려고 합니다. 뛰는 순서가 다르면 다른
    방법입니다.


    방법의 수를 1,234,567로 나눈 나머지를 return 하세요.


    제한사항
      - n: 1~2,000
  en: >
    You cover exactly n squares with hops of one square or two. The same hops in another order are
    another way.


    Return the number of ways, modulo 1,234,567.


    Limits
      - n is from 1 to 2,000.
params:
  n: int
returns: long
constraints:
  - 1 <= n <= 2,000
cases:
  - name: example 1
    input: {n: 4}
    expected: 5
  - name: example 2
    input: {n: 3}
    expected: 3
  - name: {en: one square, ko: 한 칸}
    input: {n: 1}
    expected: 1
  - name: {en: the first to pass the modulus, ko: 처음으로 나머지를 구해야 함}
    input: {n: 30}
    expected: 111702
hidden:
  accuracy:
    - {name: {en: very few squares, ko: 칸이 아주 적음}, size: 2, count: 6}
    - {name: {en: few squares, ko: 칸이 적음}, size: 25, count: 15}
    - {name: {en: past 64 bits, ko: 64비트를 넘음}, size: 200, count: 12}
    - {name: {en: many squares, ko: 칸이 많음}, size: 1999, count: 10}
    - {name: {en: most squares, ko: 칸 수 최대}}
