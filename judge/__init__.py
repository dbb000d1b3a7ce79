"""A local judge for Programmers coding tests."""

__version__ = "0.1.0"
