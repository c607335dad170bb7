"""Connecting several signals at once."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import SignalInstance


def connect_all(signals: Iterable[SignalInstance], slot: Callable[[], object]) -> None:
    for signal in signals:
        signal.connect(slot)
