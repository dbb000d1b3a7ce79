"""The kinds of problem. Each knows how one is read, called, compared and shown."""
