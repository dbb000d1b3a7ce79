"""Makes a failing input as small as it can, keeping it valid and its failure of the same kind."""
