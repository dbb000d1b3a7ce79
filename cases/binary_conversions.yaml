id: 70129
title: 이진 변환 반복하기
level: 2
tags: [string, simulation, bits]
sets: [월간 코드 챌린지 시즌1]
url: https://school.programmers.co.kr/learn/courses/30/lessons/70129
statement:
  ko: >
    s는 0과 1로 된 문자열입니다. 변환을 한 번 하면 s의 0이 모두 지워지고, 남은 1의 개수를 이진수로
    적은 것이 새 s가 됩니다. 가령 "10101"에서는 0이 두 개 지워지고 s는 "11"이 됩니다.


    s가 "1"이 아닌 동안 변환을 되풀이합니다. [변환한 횟수, 그동안 지운 0의 총개수]를 return 하세요.


    제한사항
      - s의 길이: 1~150,000
      - s에는 1이 적어도 하나 있습니다. 맨 앞이 0일 수도 있습니다.
  en: >
    s is a string of zeros and ones. One conversion deletes its zeros, and then replaces s with the
    number of ones left, written in binary. So "10101" loses two zeros and becomes "11".


    Convert for as long as s is not "1". Return [the number of conversions, the number of zeros
    deleted in all].


    Limits
      - s has 1 to 150,000 characters.
      - At least one of them is a 1. The first may be a 0.
params:
  s: str
returns: list[int]
constraints:
  - 1 <= len(s) <= 150,000
  - chars(s, "10")
  - count(s, "1") >= 1
cases:
  - name: example 1
    input: {s: "110010101001"}
    expected: [3, 8]
  - name: example 2
    input: {s: "01110"}
    expected: [3, 3]
  - name: example 3
    input: {s: "1111111"}
    expected: [4, 1]
  - name: {en: zeros around the only one, ko: 하나뿐인 1 양옆의 0}
    input: {s: "010"}
    expected: [1, 2]
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, size: 3, count: 20}
    - {name: {en: short strings, ko: 짧은 문자열}, size: 25, count: 25}
    - {name: {en: a single one, ko: 1이 하나뿐}, family: single, size: 6, count: 12}
    - {name: {en: too long for an integer, ko: 정수형에 담기지 않는 길이}, size: 1000, count: 8}
    - {name: {en: long strings, ko: 긴 문자열}, size: 10000, count: 4}
  strict:
    - {name: {en: nothing to convert, ko: 변환할 필요가 없음}, family: one, size: 1}
    - {name: {en: zeros before the only one, ko: 하나뿐인 1 앞의 0}, family: one, size: 3}
    - {name: {en: longest string, ko: 가장 긴 문자열}}
