id: 59045
title: 보호소에서 중성화한 동물
level: 4
tags: [sql, join, string]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59045
statement:
  ko: >
    ANIMAL_INS에는 보호소에 들어온 동물이, ANIMAL_OUTS에는 입양 간 동물이 한 마리에 한 행씩
    적혀 있습니다. ANIMAL_ID가 같으면 같은 동물이고, NAME은 그 이름입니다. ANIMAL_TYPE은
    종류입니다. SEX_UPON_INTAKE는 들어올 때의, SEX_UPON_OUTCOME은 나갈 때의 성별로,
    중성화 전이면 Intact가, 중성화 후이면 Neutered나 Spayed가 붙습니다.


    중성화하지 않은 채 들어와서 중성화한 뒤에 나간 동물의 ANIMAL_ID, ANIMAL_TYPE, NAME을
    조회하세요. ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - ANIMAL_OUTS의 동물은 모두 ANIMAL_INS에도 있고, 두 테이블에서 종류와 이름이 같습니다.
      - 성별은 Intact Male, Intact Female, Neutered Male, Spayed Female 중 하나입니다.
      - 입양은 들어온 뒤의 일입니다. 그사이에 암수가 바뀌거나 중성화가 되돌려지지 않습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    ANIMAL_INS has a row for each animal that came to a shelter, and ANIMAL_OUTS one for each that
    was adopted. The same ANIMAL_ID means the same animal, and NAME is what it is called.
    ANIMAL_TYPE is its kind. SEX_UPON_INTAKE is its sex when it came, and SEX_UPON_OUTCOME when it
    left. These say Intact before an animal is neutered, and Neutered or Spayed after.


    Select the ANIMAL_ID, the ANIMAL_TYPE and the NAME of each animal that came intact and left
    neutered or spayed, in ascending order of ANIMAL_ID.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - Every animal in ANIMAL_OUTS is in ANIMAL_INS too, with the same type and name.
      - The sex is Intact Male, Intact Female, Neutered Male or Spayed Female.
      - An animal leaves after it came. A male stays male, a female stays female, and neutering is not undone.
      - Only the strict tests have animals whose NAME is NULL.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2016-12-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
  ANIMAL_OUTS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, references: ANIMAL_INS.ANIMAL_ID}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_OUTCOME:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID, ANIMAL_TYPE, NAME]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A367438, Dog, 2015-09-10 16:01:00, Normal, Cookie, Spayed Female]
        - [A382192, Dog, 2015-03-13 13:14:00, Normal, Maxwell 2, Intact Male]
        - [A405494, Dog, 2014-05-16 14:17:00, Normal, Kaila, Spayed Female]
        - [A410330, Dog, 2016-09-11 14:09:00, Sick, Chewy, Intact Female]
      ANIMAL_OUTS:
        - [A367438, Dog, 2015-09-12 13:30:00, Cookie, Spayed Female]
        - [A382192, Dog, 2015-03-16 13:46:00, Maxwell 2, Neutered Male]
        - [A405494, Dog, 2014-05-20 11:44:00, Kaila, Spayed Female]
        - [A410330, Dog, 2016-09-13 13:46:00, Chewy, Spayed Female]
    expected:
      - [A382192, Dog, Maxwell 2]
      - [A410330, Dog, Chewy]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 6, count: 22}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 8, count: 14}
    - name: {en: animals that were not adopted, ko: 입양 가지 않은 동물}
      family: unmatched
      size: 8
      count: 10
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
