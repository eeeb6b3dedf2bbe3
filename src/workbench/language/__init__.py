"""Question to Query, Result to words, and the check of every number."""
