"""Runs beside a solution, under its interpreter (3.8 and later). Imports nothing else of ours.

A solution may replace anything, so each module binds what it needs first, and has its own copy of
the builtins.
"""
