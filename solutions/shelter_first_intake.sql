-- MIN works on times too: the least is the earliest.
SELECT MIN(DATETIME) AS DATETIME
FROM ANIMAL_INS;
