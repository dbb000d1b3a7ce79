"""What `--json` prints. It is in English, and keys may be added but never removed or changed."""
