-- APNT_YMD has a time of day, so May ends before 1 June and not at '2022-05-31', which is midnight.
-- In ORDER BY an alias takes backticks: in quotes it would be a constant text.
SELECT MCDP_CD AS `진료과코드`, COUNT(*) AS `5월예약건수`
FROM APPOINTMENT
WHERE APNT_YMD >= '2022-05-01' AND APNT_YMD < '2022-06-01'
GROUP BY MCDP_CD
ORDER BY `5월예약건수`, MCDP_CD;
