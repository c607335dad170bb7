"""Messages that do not stop the user."""

from PySide6.QtCore import QObject, Signal


class Messages(QObject):
    notice = Signal(str)
    """Shown above the grid until it is dismissed. An empty one removes the last."""
    withdrawn = Signal(str)
    """A line of a notice that is no longer true, and so is taken out."""
    hint = Signal(str)
    """Like a notice, but it goes with the next edit."""
    status = Signal(str)
    """Shown in the status bar for a moment, to say that a command has worked."""
