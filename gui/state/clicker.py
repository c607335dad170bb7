"""The two buttons of a clicker, which lead through a whole presentation."""

from dataclasses import dataclass

from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.playback import Playback


@dataclass
class Clicker:
    document: Document
    playback: Playback

    def go_on(self) -> None:
        """Step through the search, then play the route, and then go to the next dungeon."""
        playback, timeline = self.playback, self.playback.timeline
        if playback.hides_answer and not self.document.current.missing:
            playback.step(1)
        elif timeline is None or playback.position in (None, timeline.last):
            self.document.go_to_dungeon(self.document.place.dungeon + 1)
        elif playback.is_playing:
            playback.seek(-1)
        else:
            playback.toggle()

    def go_back(self) -> None:
        """Step back through the search to the unsolved dungeon, and then go to the one before."""
        playback, timeline = self.playback, self.playback.timeline
        if playback.position == 0:
            playback.hide_answer()
        elif timeline and playback.position:
            playback.seek(min(playback.position, timeline.spread_steps) - 1)
        elif timeline and not playback.hides_answer:
            playback.hide_answer()
        else:
            self.document.go_to_dungeon(self.document.place.dungeon - 1)
