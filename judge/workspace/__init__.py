"""Where problems, references and attempts are, and what a name or a path means."""
