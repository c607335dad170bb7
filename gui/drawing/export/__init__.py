"""Pictures and pages, for files, the clipboard and the printer."""
