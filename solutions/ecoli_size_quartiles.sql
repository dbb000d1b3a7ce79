-- NTILE(4) cuts the sorted rows into four equal parts, and numbers them from 1.
SELECT ID,
  CASE NTILE(4) OVER (ORDER BY SIZE_OF_COLONY DESC)
    WHEN 1 THEN 'CRITICAL'
    WHEN 2 THEN 'HIGH'
    WHEN 3 THEN 'MEDIUM'
    ELSE 'LOW'
  END AS COLONY_NAME
FROM ECOLI_DATA
ORDER BY ID;
