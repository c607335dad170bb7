"""The signals for messages that need no answer: notices, hints and the status bar's text."""

from PySide6.QtCore import QObject, Signal


class Messages(QObject):
    notice = Signal(str)
    """Emitted with a text that stays above the grid until it is dismissed. An empty text removes it."""
    withdrawn = Signal(str)
    """Emitted with a line of text above the grid (see `notice`) that is no longer true, and must go."""
    hint = Signal(str)
    """Emitted with a text that stays above the grid until the next edit."""
    status = Signal(str)
    """Emitted with a text for the status bar, which says for a moment that a command has worked."""
