"""What a presenter's remote control does: PgDn and PgUp, which alone lead through a presentation."""

from dataclasses import dataclass

from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.route_position import RoutePosition
from dungeon_studio.gui.views.stack.large_view import LargeStackView


@dataclass
class Clicker:
    document: Document
    gate: AnswerGate
    playback: Playback
    position: RoutePosition
    stack: LargeStackView

    @property
    def _tours(self) -> bool:
        """Whether the buttons go along the route, as they do once it is followed, and in 3D close-ups."""
        is_stopped = self.playback.moment is None and self.position.route is not None
        return is_stopped and (self.position.has_stepped or self.stack.offers_close_ups)

    def go_on(self) -> None:
        """Step through the search, then along the route, and then go to the next dungeon."""
        playback = self.playback
        if self.gate.is_hidden and not self.document.current.missing:
            playback.step(1)
        elif self._tours and not self.position.is_at_end:
            self.stack.step_along_route(1)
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
        elif (self._tours and self.position.has_stepped) or self.stack.shows_close_up:
            if self.position.stretch:
                self.position.go_by_stretch(-1)
            else:
                playback.stop()
                self.position.forget()
        elif playback.moment and playback.position:
            playback.seek(min(playback.position, timeline.spread_steps) - 1)
        else:
            self.gate.hide()
