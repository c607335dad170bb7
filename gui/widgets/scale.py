"""The size of things in a presentation."""

from PySide6.QtWidgets import QWidget


def screen_scale(widget: QWidget) -> float:
    """How many times the widget's screen holds 1366×768, for which a presentation's sizes are given."""
    size = widget.screen().size()
    return min(size.width() / 1366, size.height() / 768)
