"""The functions that conditions can call. They are general: none knows a provider, a chart or a module."""

from destroylint.policy.language.functions import blocks, certainty, collections, documents, standard, text, versions
from destroylint.policy.language.functions.registry import FUNCTIONS

__all__ = ["FUNCTIONS", "blocks", "certainty", "collections", "documents", "standard", "text", "versions"]
