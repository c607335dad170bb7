"""Progress callbacks, by which a slow function reports to its caller and can be cancelled."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Progress = Callable[[float], None]
"""A callback that is given the fraction done, every few hundredths of a second. It raises to cancel."""


class Cancelled(Exception):
    """Raised by a `Progress` whose user no longer wants the result."""


def no_progress(fraction: float) -> None:
    """The `Progress` that ignores its reports."""


def sub_progress(progress: Progress, begin: float, end: float) -> Progress:
    """A `Progress` for one stage of a task: it maps the stage's 0 to 1 onto the task's `begin` to `end`."""
    return lambda fraction: progress(begin + (end - begin) * fraction)


def stages(items: Collection[Item], progress: Progress) -> Iterator[tuple[Item, Progress]]:
    """Yield each item with a `Progress` for its equal share of a task, after reporting that it begins."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item, sub_progress(progress, done / len(items), (done + 1) / len(items))
