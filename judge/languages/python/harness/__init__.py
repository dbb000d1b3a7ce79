"""Runs beside a solution, under its interpreter (3.8 and later). Imports nothing else of ours."""
