"""All the state of one window."""

from PySide6.QtCore import QObject

from dungeon_studio.core.search.replay import Moment
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.chosen import chosen_dungeons, chosen_levels
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.foresight import Foresight
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.keyboard import KeyboardCursor
from dungeon_studio.gui.state.messages import Messages
from dungeon_studio.gui.state.open_files import OpenFileLock
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.route_position import RoutePosition
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.solver import Solver


class Workspace(QObject):
    """Makes the state objects and connects them. Views and flows are given only the parts they use."""

    def __init__(self, settings: Settings, busy: Busy, wait: Wait, parent: QObject) -> None:
        super().__init__(parent)
        self.settings, self.busy = settings, busy
        self.messages = Messages(self)
        self.options = options = Options(settings, self)
        self.document = document = Document(self)
        self.open_set = OpenSet(document)
        self.lock = OpenFileLock(document, self.open_set)
        self.chosen_levels, self.chosen_dungeons = chosen_levels(document), chosen_dungeons(document)
        self.cursor = cursor = Cursor(document)
        self.selection = Selection(document, self.chosen_levels, options, self.messages)
        self.editor = Editor(document, options, self.chosen_levels, cursor, self.selection, busy, wait)
        self.keyboard = KeyboardCursor(document, options, self.editor)
        self.solver = Solver(document)
        self.playback = playback = Playback(document, options, busy)
        self.gate = gate = AnswerGate(document, options, self.solver, playback, wait)
        self.route_position = RoutePosition(document, cursor, gate, playback, busy)
        foresight = Foresight(document, gate, playback, self.editor)
        self.model = SceneModel(
            document, options, gate, playback, self.route_position, foresight, Option(None, self)
        )
        self.editor.gesture_began.connect(playback.pause)  # or it could change level under the stroke
        self.editor.gesture_paused.connect(self._on_gesture_paused)
        playback.stepped.connect(self._on_stepped)

    def escape(self) -> None:
        """Handle Esc: cancel the innermost activity, such as a drag, the selection or playback."""
        if self.editor.gesture:
            self.editor.cancel()
        elif self.selection.box:
            self.selection.clear()
        elif self.options.keyboard_cursor.value:
            self.options.keyboard_cursor.set(False)
        elif self.playback.moment:
            self.playback.stop()
        elif self.solver.fraction is not None:
            self.solver.stop()
        elif self.editor.mode:
            self.editor.mode.leave()

    def _on_gesture_paused(self) -> None:
        self.messages.status.emit(tr("Keep the button down, and go on from the same cell of the new level."))

    def _on_stepped(self, moment: Moment) -> None:
        if self.options.follow.value:
            self.cursor.reveal(moment.focus)
