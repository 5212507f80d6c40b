"""All access to the disk and to git: reading, writing, paths, and YAML with line numbers."""
