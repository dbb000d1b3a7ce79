"""Python solutions."""
