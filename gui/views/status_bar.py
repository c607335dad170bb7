"""The status bar: the cell under the pointer or a hint, and the solver's progress."""

from collections.abc import Iterator

from PySide6.QtWidgets import QProgressBar, QStatusBar

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.cells import marker_at
from dungeon_studio.core.limits import JUDGE_SIDE, size_text
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.widgets.labels import CTRL, ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import container, push_button, row, with_properties

MESSAGE_MS = 2500


class StatusBar(QStatusBar):
    """Names the cell under the pointer, or else says what the tool does."""

    def __init__(self, model: SceneModel, editor: Editor) -> None:
        super().__init__(sizeGripEnabled=False)
        self._model, self._editor, self._selection = model, editor, editor.selection
        self.pointer, self.size_hint = ElidedLabel("status"), Label(name="status")
        self.progress = with_properties(QProgressBar(), textVisible=False, maximumWidth=140)
        self.progress.setAccessibleName(tr("Solving"))
        stop = push_button(tr("Stop"), model.gate.stop_solving)
        self._solving = container(row(Label(tr("Solving"), "status"), self.progress, stop))
        self.addWidget(self.pointer, 1)
        self.addPermanentWidget(self._solving)
        self.addPermanentWidget(self.size_hint)
        self.setFixedHeight(self.fontMetrics().height() + 6)
        self._solving.hide()
        model.gate.progressed.connect(self._show_progress)
        refresh = IdleCall(self, self._refresh).request
        model.connect(refresh)
        connect_all([editor.pointer_moved, editor.gesture_ended, editor.selection.changed], refresh)
        editor.mode_changed.connect(refresh)

    def show_status(self, text: str) -> None:
        self.showMessage(text, MESSAGE_MS)

    def _show_progress(self) -> None:
        fraction = self._model.gate.fraction
        self._solving.setVisible(fraction is not None)
        self.progress.setValue(round((fraction or 0) * 100))

    def _refresh(self) -> None:
        dungeon = self._model.document.dungeon
        self.pointer.setText("  ·  ".join(self._remarks(dungeon)) if dungeon else "")
        too_large = dungeon is not None and max(dungeon.shape) > JUDGE_SIDE
        self.size_hint.setText(
            tr("Most judges allow sides up to {side}", side=JUDGE_SIDE) if too_large else ""
        )

    def _remarks(self, dungeon: Dungeon) -> Iterator[str]:
        cell, base = self._editor.hover, self._model.options.index_base
        if cell:
            level, row, column = (at + base for at in cell)
            yield tr("level {level}, row {row}, column {column}", level=level, row=row, column=column)
        if box := self._selection.box:
            yield tr("{size} selected", size=size_text(box.shape))
        if cell is None:
            yield self._hint()
            return
        if marker := marker_at(dungeon, cell):
            yield tr("the start") if marker == "start" else tr("the exit")
            if self._editor.can_grab:
                yield tr("drag to move it")
        if distance := self._model.distance_to(cell):
            yield tr_count("{count} minute from the start", "{count} minutes from the start", distance)
        route, step = self._model.route_position.route, self._model.step_beyond(cell)
        if route and step is not None and self._editor.plane is Plane.LEVEL:
            yield tr(
                "{key}+click follows the route to level {level}", key=CTRL, level=route.cell(step)[0] + base
            )
        elif self._model.options.keyboard_cursor.value:
            yield tr("Arrows, PgUp and PgDn move; with Shift they paint; Enter clicks; Esc leaves")
        elif self._model.options.side_views.value:
            yield tr("{key}+drag moves the sections", key=CTRL)

    def _hint(self) -> str:
        options = self._model.options
        if self._editor.mode:
            return self._editor.mode.prompt()
        if options.view.value == "stack":
            return tr("Drag to orbit; the wheel zooms; click a level to go to it")
        right = tr("The right button builds walls.") if options.digs else tr("The right button digs.")
        if options.marker:
            return tr("Click a cell to put {letter} there.", letter=options.marker[0].upper()) + " " + right
        return f"{tr(options.tool.value.hint)} {right}"
