"""What a presenter's remote control does: PgDn and PgUp, which alone lead through a presentation."""

from dataclasses import dataclass

from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.playback import Playback


@dataclass
class Clicker:
    document: Document
    gate: AnswerGate
    playback: Playback

    def go_on(self) -> None:
        """Step through the search, then play the route, and then go to the next dungeon."""
        playback = self.playback
        if self.gate.is_hidden and not self.document.current.missing:
            playback.step(1)
        elif playback.position == playback.last:
            self.document.go_to_dungeon(self.document.place.dungeon + 1)
        elif playback.is_playing:
            playback.seek(-1)
        else:
            playback.toggle()

    def go_back(self) -> None:
        """Step back through the search to the unsolved dungeon, and then go to the one before."""
        playback, timeline = self.playback, self.playback.timeline
        if timeline is None:
            self.document.go_to_dungeon(self.document.place.dungeon - 1)
        elif playback.moment and playback.position:
            playback.seek(min(playback.position, timeline.spread_steps) - 1)
        else:
            self.gate.hide()
