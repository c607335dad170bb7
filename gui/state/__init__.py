"""What a window knows, without any widget."""
