"""Problems: the model, its types, its files, and where they are found."""

import sys

# Answers can be longer than Python's default of 4,300 digits. `scalars.py` sets our own limit.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
