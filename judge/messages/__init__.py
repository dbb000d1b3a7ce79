"""Errors and notices as types with fields, and the sentences that word them."""
