"""Migrates what earlier releases stored, when they mixed the user's files with the library's."""
