"""Turns the use cases' events and results into terminal text, JSON and JUnit XML."""
