"""The line under the grid that names the level, and says what the marks in the central views mean."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.options import Options

HEIGHT, MIN_FONT_SHARE = 1.7, 0.8  # times the font's size


class LegendBar(QWidget):
    def __init__(self, options: Options, title: Callable[[], str], legend: Callable[[], Legend]) -> None:
        super().__init__()
        self._options, self._title, self._legend = options, title, legend
        self._shown: object = None
        self.setAccessibleName(tr("Legend"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        options.text_scale.changed.connect(self._fit_height)
        self._fit_height()

    @property
    def legend(self) -> Legend:
        """The marks to list. Walls, S and E need no entry, since the toolbar shows them."""
        legend = Legend()
        entries = self._legend().entries.items()
        legend.entries = {kind: each for kind, each in entries if not (each.leads and each.mark)}
        return legend

    def refresh(self) -> None:
        """Repaint, if what the bar lists has changed."""
        if (wanted := (self._title(), self.legend.entries)) != self._shown:
            self._shown = wanted
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = current_theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(theme.window))
            size = self._font_size
            self.legend.paint(
                painter, theme, area.adjusted(10, 1, -4, 0), size, self._title(), size * MIN_FONT_SHARE
            )

    @property
    def _font_size(self) -> int:
        return round(system_font_size() * self._options.text_scale.value)

    def _fit_height(self) -> None:
        self.setFixedHeight(round(self._font_size * HEIGHT))
