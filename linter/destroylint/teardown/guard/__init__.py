"""What a script checks before it deletes: its files, workspaces and backends, and the real values."""
