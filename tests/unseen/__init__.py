"""Measures how the judge does on problems that it has never seen, with the library as the key."""
