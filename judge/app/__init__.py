"""The use cases. Each is a call that yields events, can be cancelled, and prints nothing."""
