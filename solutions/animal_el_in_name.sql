-- % matches any text, even none. LOWER makes the match ignore case in any collation.
SELECT ANIMAL_ID, NAME
FROM ANIMAL_INS
WHERE ANIMAL_TYPE = 'Dog' AND LOWER(NAME) LIKE '%el%'
ORDER BY NAME, ANIMAL_ID;
