"""Reads the page of an SQL problem. Start at `reading.py`."""
