"""MySQL: finding it, a private server, and running a query there."""
