"""Matches to findings: position, severity, words and masked lines."""
