"""What is secret in a stack, and how to print what may hold it. docs/output.md states the rule."""

from destroylint.findings.secrets.masks import MASK, Secrets, secrets_of

__all__ = ["MASK", "Secrets", "secrets_of"]
