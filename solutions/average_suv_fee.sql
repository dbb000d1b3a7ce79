-- WHERE picks the SUVs before AVG sees any row. ROUND with no places gives a whole number.
SELECT ROUND(AVG(DAILY_FEE)) AS AVERAGE_FEE
FROM CAR_RENTAL_COMPANY_CAR
WHERE CAR_TYPE = 'SUV';
