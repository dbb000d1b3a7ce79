"""Makes valid inputs for a problem, from its constraints or its own generators."""
