"""Turns the site's pages, and tables pasted from them, into problem files."""
