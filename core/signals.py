"""The signals that ask a program to end."""

import signal

ENDING_SIGNALS: tuple[signal.Signals, ...] = tuple(
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)
)
"""The signals of this platform that, unless handled, end the process with no cleaning up."""
