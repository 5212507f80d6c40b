"""What is secret in a stack, and how to print what may hold it. docs/output.md states the rule."""

from destroylint.findings.secrets.masks import Secrets, secrets_of
from destroylint.findings.secrets.spelling import MASK

__all__ = ["MASK", "Secrets", "secrets_of"]
