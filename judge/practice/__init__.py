"""Rehearsing the real test: starter files, hidden tests, scores, history and mock exams."""
