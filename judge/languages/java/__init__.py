"""Java solutions, and the JVM harness that Kotlin shares."""
