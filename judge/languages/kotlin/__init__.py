"""Kotlin solutions. They run under Java's harness."""
