"""C++ solutions."""
