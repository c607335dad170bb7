"""The desktop program. Nothing in this package is public."""
