"""The rules by which a person finds the way, or does the search, by hand."""
