"""Runs cases, compares answers and decides verdicts. Yields results and prints nothing."""
