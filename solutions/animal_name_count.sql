-- COUNT of a column skips NULL, and DISTINCT makes it count each name once.
SELECT COUNT(DISTINCT NAME) AS COUNT
FROM ANIMAL_INS;
