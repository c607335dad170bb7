"""How long work reports to its caller, and how the caller stops it."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A function that is told the fraction done, every few hundredths of a second, and may raise to stop."""


class Cancelled(Exception):
    """Raised by a `Progress` whose user no longer wants the result."""


def no_progress(fraction: float) -> None:
    """The `Progress` that ignores its reports."""


def sub_progress(progress: Progress, begin: float, end: float) -> Progress:
    """The `Progress` of a stage that fills `begin` to `end` of the whole."""
    return lambda fraction: progress(begin + (end - begin) * fraction)
