"""Translates what a page says of its inputs into constraints."""
