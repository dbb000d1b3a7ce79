"""Results and problems, formatted for people and for programs."""
