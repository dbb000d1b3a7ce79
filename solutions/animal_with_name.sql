-- A comparison with NULL is never true, so test for it with IS NOT NULL.
SELECT ANIMAL_ID
FROM ANIMAL_INS
WHERE NAME IS NOT NULL
ORDER BY ANIMAL_ID;
