"""The levels and the dungeons that are chosen in their lists."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.signals import connect_all


class ChosenRows(QObject):
    """The rows of a list that commands act on. The current row is always one of them."""

    changed = Signal()

    def __init__(self, current: Callable[[], int], count: Callable[[], int], parent: QObject) -> None:
        """`current` gives the list's current row, and `count` its number of rows."""
        super().__init__(parent)
        self._current, self._count = current, count
        self._several: tuple[int, ...] = ()
        self._count_when_chosen = 0

    @property
    def rows(self) -> tuple[int, ...]:
        """The indices of the chosen rows, in order."""
        is_valid = self._current() in self._several and self._count() == self._count_when_chosen
        return self._several if is_valid else (self._current(),)

    @property
    def are_all(self) -> bool:
        return len(self.rows) == self._count() > 1

    def choose(self, rows: Iterable[int]) -> None:
        """Choose these rows, together with the current one."""
        several = tuple(sorted({*rows, self._current()}))
        self._count_when_chosen = self._count()
        if (several := several if len(several) > 1 else ()) != self._several:
            self._several = several
            self.changed.emit()

    def toggle_all(self) -> None:
        self.choose(() if self.are_all else range(self._count()))

    def drop_if_outdated(self) -> None:
        """Choose the current row alone, if it is not among the chosen or the list has changed length."""
        self.choose(self.rows)


def chosen_levels(document: Document) -> ChosenRows:
    levels = ChosenRows(
        lambda: document.level, lambda: len(document.dungeon.levels) if document.dungeon else 0, document
    )
    connect_all([document.changed, document.moved], levels.drop_if_outdated)
    document.switched.connect(lambda: levels.choose(()))
    return levels


def chosen_dungeons(document: Document) -> ChosenRows:
    dungeons = ChosenRows(lambda: document.place.dungeon, lambda: len(document.dungeons), document)
    connect_all([document.changed, document.moved], dungeons.drop_if_outdated)
    document.loaded.connect(lambda: dungeons.choose(()))
    return dungeons
