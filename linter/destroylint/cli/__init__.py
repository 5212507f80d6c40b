"""One file for each command, and one error boundary."""
