"""The feature that exports and prints pictures, worksheets, and slide decks of the search."""
