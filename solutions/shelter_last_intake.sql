-- MAX works on times too: the greatest is the latest.
SELECT MAX(DATETIME) AS DATETIME
FROM ANIMAL_INS;
