"""Finds out why a solution fails: the smallest counter-example, and how its cost grows."""
