id: 176963
title: 추억 점수
level: 1
tags: [hash, array]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/176963
statement:
  ko: >
    이름이 name[i]인 사람의 점수는 yearning[i]이고, name에 없는 사람은 0점입니다. photo의 각 행은
    사진 한 장에 찍힌 사람들의 이름입니다.


    사진마다 찍힌 사람들의 점수 합을 구해, photo의 순서대로 담은 배열을 return 하세요.


    제한사항
      - name의 길이: 3~100 (yearning의 길이도 같습니다)
      - 점수: 1~100
      - 사진 수: 3~100, 사진 한 장의 사람 수: 1~100
      - 이름은 모두 영어 소문자 3~7글자입니다.
      - name 안에서도, 사진 한 장 안에서도 같은 이름은 두 번 나오지 않습니다.
  en: >
    The person called name[i] is worth yearning[i] points, and anybody who is not in name is worth 0.
    Each row of photo names the people in one picture.


    Return each picture's total points, in the order of photo.


    Limits
      - name and yearning have the same length, from 3 to 100.
      - Each of yearning is from 1 to 100.
      - There are 3 to 100 pictures, each of 1 to 100 people.
      - Every name is 3 to 7 small English letters.
      - No name occurs twice in name, or twice in one picture.
params:
  name: list[str]
  yearning: list[int]
  photo: list[list[str]]
returns: list[int]
constraints:
  - 3 <= len(name) <= 100
  - len(yearning) == len(name)
  - 3 <= len(name[i]) <= 7
  - chars(name, "a-z")
  - distinct(name)
  - 1 <= yearning[i] <= 100
  - 3 <= len(photo) <= 100
  - 1 <= len(photo[i]) <= 100
  - 3 <= len(photo[i][j]) <= 7
  - chars(photo[i][j], "a-z")
  - distinct(photo[i])
cases:
  - name: example 1
    input:
      name: ["may", "kein", "kain", "radi"]
      yearning: [5, 10, 1, 3]
      photo: [["may", "kein", "kain", "radi"], ["may", "kein", "brin", "deny"], ["kon", "kain", "may", "coni"]]
    expected: [19, 15, 6]
  - name: example 2
    input:
      name: ["kali", "mari", "don"]
      yearning: [11, 1, 55]
      photo: [["kali", "mari", "don"], ["pony", "tom", "teddy"], ["con", "mona", "don"]]
    expected: [67, 0, 55]
  - name: example 3
    input:
      name: ["may", "kein", "kain", "radi"]
      yearning: [5, 10, 1, 3]
      photo: [["may"], ["kein", "deny", "may"], ["kon", "coni"]]
    expected: [5, 15, 0]
  - name: {en: one name inside another, ko: 다른 이름에 포함된 이름}
    input:
      name: ["ann", "anna", "bob"]
      yearning: [1, 2, 2]
      photo: [["anna"], ["bobby"], ["bob", "anna"]]
    expected: [2, 0, 4]
hidden:
  accuracy:
    - {name: {en: tiny albums, ko: 아주 작은 앨범}, family: familiar, size: 2, count: 25}
    - {name: {en: small albums, ko: 작은 앨범}, family: familiar, size: 10, count: 25}
    - {name: {en: mostly strangers, ko: 대부분 모르는 사람}, size: 8, count: 8}
    - {name: {en: largest albums, ko: 가장 큰 앨범}, family: familiar, count: 2}
