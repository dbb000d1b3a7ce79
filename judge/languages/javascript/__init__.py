"""JavaScript solutions."""
