-- The join gives each fish its name, so the query need not know the kinds' numbers.
SELECT COUNT(*) AS FISH_COUNT
FROM FISH_INFO AS F
JOIN FISH_NAME_INFO AS N ON N.FISH_TYPE = F.FISH_TYPE
WHERE N.FISH_NAME IN ('BASS', 'SNAPPER');
