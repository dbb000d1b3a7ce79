-- & pairs each developer with their skills. MAX of a condition tells whether any skill meets it.
WITH GRADED AS (
  SELECT D.ID, D.EMAIL,
    CASE
      WHEN MAX(S.CATEGORY = 'Front End') AND MAX(S.NAME = 'Python') THEN 'A'
      WHEN MAX(S.NAME = 'C#') THEN 'B'
      WHEN MAX(S.CATEGORY = 'Front End') THEN 'C'
    END AS GRADE
  FROM DEVELOPERS AS D
  JOIN SKILLCODES AS S ON (D.SKILL_CODE & S.CODE) > 0
  GROUP BY D.ID, D.EMAIL
)
SELECT GRADE, ID, EMAIL
FROM GRADED
WHERE GRADE IS NOT NULL
ORDER BY GRADE, ID;
