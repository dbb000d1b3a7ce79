"""The constraint language: parsed, checked against inputs, and solved for bounds. Never run."""
