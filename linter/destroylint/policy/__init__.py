"""YAML to validated policies, and policies applied to a Stack."""
