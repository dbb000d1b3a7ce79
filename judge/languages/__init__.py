"""One folder for each language, and what they share. `language.py` says what a folder provides."""
