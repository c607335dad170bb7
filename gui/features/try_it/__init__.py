"""Try It Yourself: the user finds the way, or does the search, by hand."""
