"""The settings files, and what they say about one root."""
