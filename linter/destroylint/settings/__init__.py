"""The settings file, and what it says about one root."""
