id: 12919
title: 서울에서 김서방 찾기
level: 1
tags: [array, string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12919
statement:
  ko: >
    이름 목록 seoul에서 "Kim"의 인덱스를 찾으세요. 인덱스는 0부터 셉니다.


    인덱스가 7이라면 "김서방은 7에 있다"와 같은 꼴의 문자열을 return 하세요.


    제한사항
      - seoul의 길이: 1~1,000
      - 이름: 1~20글자. 여기서는 영어 대소문자만 씁니다.
      - "Kim"과 똑같은 이름은 정확히 하나입니다.
  en: >
    Find the index of "Kim" in the list of names seoul, counting from 0.


    Return it in a fixed Korean sentence. For index 7 that is '김서방은 7에 있다'.


    Limits
      - seoul holds 1 to 1,000 names.
      - A name has 1 to 20 characters, which here are English letters.
      - Exactly one name is "Kim".
params:
  seoul: list[str]
returns: str
constraints:
  - 1 <= len(seoul) <= 1,000
  - 1 <= len(seoul[i]) <= 20
  - chars(seoul, "a-zA-Z")
cases:
  - name: example 1
    input: {seoul: ["Jane", "Kim"]}
    expected: "김서방은 1에 있다"
  - name: {en: Kim comes first, ko: Kim이 맨 앞}
    input: {seoul: ["Kim", "Lee"]}
    expected: "김서방은 0에 있다"
  - name: {en: an index of two digits, ko: 두 자리 인덱스}
    input: {seoul: ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "Kim"]}
    expected: "김서방은 10에 있다"
hidden:
  accuracy:
    - {name: {en: very few names, ko: 이름이 아주 적음}, size: 2, count: 10}
    - {name: {en: few names, ko: 이름이 적음}, size: 25, count: 20}
    - {name: {en: hundreds of names, ko: 이름 수백 개}, size: 400, count: 5}
    - {name: {en: most names, ko: 이름 수 최대}, count: 6}
  strict:
    - {name: {en: names that resemble Kim, ko: Kim과 비슷한 이름}, family: lookalikes, size: 8, count: 15}
