id: 161990
title: 바탕화면 정리
level: 1
tags: [grid]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/161990
statement:
  ko: >
    wallpaper는 격자를 위에서부터 한 줄씩 적은 것으로, "#"은 파일이고 "."은 빈칸입니다.
    파일을 모두 감싸는 가장 작은 직사각형을 찾아 [위, 왼쪽, 아래, 오른쪽]을 return 하세요.


    네 값은 칸이 아니라 격자선의 번호입니다. 맨 위와 맨 왼쪽의 선이 0이므로,
    wallpaper[r][c] 한 칸만 감싸면 [r, c, r + 1, c + 1]입니다.


    제한사항
      - 줄의 수와 줄의 길이: 각각 1~50
      - 모든 줄의 길이가 같습니다.
      - 파일은 하나 이상입니다.
  en: >
    wallpaper gives a grid row by row from the top, with "#" for a file and "." for an empty cell.
    Find the smallest rectangle that holds every file, and return [top, left, bottom, right].


    These number the grid's lines, not its cells. The top line and the left line are 0, so the
    rectangle round wallpaper[r][c] alone is [r, c, r + 1, c + 1].


    Limits
      - There are 1 to 50 rows, of 1 to 50 cells.
      - All the rows have the same length.
      - There is at least one file.
params:
  wallpaper: list[str]
returns: list[int]
constraints:
  - 1 <= len(wallpaper) <= 50
  - 1 <= len(wallpaper[i]) <= 50
  - len(wallpaper[i]) == len(wallpaper[0])
  - 'chars(wallpaper, ".#")'
  - 'count(wallpaper, "#") >= 1'
cases:
  - name: example 1
    input: {wallpaper: [".#...", "..#..", "...#."]}
    expected: [0, 1, 3, 4]
  - name: example 2
    input: {wallpaper: ["..........", ".....#....", "......##..", "...##.....", "....#....."]}
    expected: [1, 3, 5, 8]
  - name: example 3
    input: {wallpaper: [".##...##.", "#..#.#..#", "#...#...#", ".#.....#.", "..#...#..", "...#.#...",
      "....#...."]}
    expected: [0, 0, 7, 9]
  - name: example 4
    input: {wallpaper: ["..", "#."]}
    expected: [1, 0, 2, 1]
  - name: {en: a column with two digits, ko: 열 번호가 두 자리}
    input: {wallpaper: ["..#.......#"]}
    expected: [0, 2, 1, 11]
hidden:
  accuracy:
    - {name: {en: tiny desktops, ko: 아주 작은 화면}, size: 2, count: 20}
    - {name: {en: a few files, ko: 파일 몇 개}, family: sparse, size: 7, count: 25}
    - {name: {en: larger desktops, ko: 조금 큰 화면}, family: sparse, size: 49, count: 15}
    - {name: {en: a file in a corner, ko: 구석에 있는 파일}, family: corner, count: 10}
    - {name: {en: largest with a few files, ko: 파일이 적은 최대 화면}, family: sparse, count: 4}
    - {name: {en: largest desktops, ko: 가장 큰 화면}, count: 2}
