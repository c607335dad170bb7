"""Pictures, worksheets and decks, for files and for paper."""
