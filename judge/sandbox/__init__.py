"""Runs a program under limits and reports what it measured. Knows no problem and no verdict."""
