-- COUNT(*) counts rows. COUNT(AGE) would skip the very NULLs that are asked for.
SELECT COUNT(*) AS USERS
FROM USER_INFO
WHERE AGE IS NULL;
