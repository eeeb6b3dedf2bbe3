"""Everything that imports ADK."""
