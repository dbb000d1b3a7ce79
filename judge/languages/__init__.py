"""One module a language, each beside the harness that calls a solution written in it."""
