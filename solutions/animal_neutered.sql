-- CASE picks a value for each row. Each side of OR needs a LIKE of its own.
SELECT ANIMAL_ID, NAME,
  CASE
    WHEN SEX_UPON_INTAKE LIKE '%Neutered%' OR SEX_UPON_INTAKE LIKE '%Spayed%' THEN 'O'
    ELSE 'X'
  END AS 중성화
FROM ANIMAL_INS
ORDER BY ANIMAL_ID;
