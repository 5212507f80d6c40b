"""A teardown as a POSIX shell script."""
