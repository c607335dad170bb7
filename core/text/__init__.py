"""The judge text: read leniently, written strictly. docs/file-format.md describes it."""
