"""Pictures that are written to files or to the clipboard."""
