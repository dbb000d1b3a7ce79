id: 42860
title: 조이스틱
level: 2
tags: [greedy]
sets: [탐욕법(Greedy)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42860
statement:
  ko: >
    화면에 name의 길이만큼 A가 적혀 있고, 커서는 첫 글자에 있습니다. 조이스틱을 위나 아래로 한 번
    밀면 커서가 놓인 글자가 다음 또는 이전 알파벳으로 바뀝니다. Z의 다음은 A, A의 이전은 Z입니다.
    왼쪽이나 오른쪽으로 한 번 밀면 커서가 한 칸 움직이며, 한쪽 끝을 넘으면 반대쪽 끝으로 갑니다.


    화면의 글자를 name과 똑같이 만드는 데 필요한 최소 조작 횟수를 return 하세요. 커서는 어디에서
    끝나도 됩니다.


    제한사항
      - name의 길이: 1~20
      - name의 글자는 모두 영어 대문자입니다.
  en: >
    A display as long as name shows only the letter A, with a cursor on the first place. Up and
    down change the letter under the cursor to the next or the previous one, wrapping between Z
    and A. Left and right move the cursor by one place, wrapping between the last and the first.


    Return the fewest pushes of the stick that spell name. The cursor may end anywhere.


    Limits
      - name has 1 to 20 letters.
      - Each is a capital from A to Z.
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
  - name: {en: nothing to change, ko: 바꿀 글자 없음}
    input: {name: "AAA"}
    expected: 0
  - name: {en: down is shorter, ko: 아래 방향이 더 빠름}
    input: {name: "Z"}
    expected: 1
  - name: {en: the end needs no visit, ko: 끝까지 갈 필요 없음}
    input: {name: "BBAAA"}
    expected: 3
  - name: {en: right and then back, ko: 오른쪽으로 갔다 돌아옴}
    input: {name: "ABAAAAB"}
    expected: 5
  - name: {en: left and then back, ko: 왼쪽으로 갔다 돌아옴}
    input: {name: "ABBBAAAAAAAB"}
    expected: 9
hidden:
  accuracy:
    - {name: {en: short names, ko: 짧은 이름}, size: 3, count: 25}
    - {name: {en: any letters, ko: 아무 글자나}, size: 7, count: 20}
    - {name: {en: short with gaps, ko: A가 낀 짧은 이름}, family: gaps, size: 8, count: 40}
    - {name: {en: long with gaps, ko: A가 낀 긴 이름}, family: gaps, size: 20, count: 50}
    - {name: {en: longest with gaps, ko: A가 낀 가장 긴 이름}, family: gaps, count: 20}
  strict:
    - {name: {en: longest with few gaps, ko: A가 적은 가장 긴 이름}, family: crowded, count: 10}
