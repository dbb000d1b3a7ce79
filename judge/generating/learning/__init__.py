"""Guesses rules for a problem from its examples, and from the lines that were not understood."""
