"""Mines rules from a tagger's mistakes on held-out words."""

from tagwright.analysis.suggestions.inserting import insert_suggestion
from tagwright.analysis.suggestions.mining import suggest
from tagwright.analysis.suggestions.results import Suggestion, Suggestions

__all__ = ["Suggestion", "Suggestions", "insert_suggestion", "suggest"]
