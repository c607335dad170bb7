"""What the user can choose about a PDF or a print, and the handouts that follow from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.features.export.deck import DeckStyle, deck
from dungeon_studio.gui.features.export.handout import SLIDE, WEB, Handout, HandoutError
from dungeon_studio.gui.features.export.worksheet import worksheet
from dungeon_studio.gui.state.scene import Display


class HandoutKind(Enum):
    WORKSHEET = tr_later("Worksheet")
    KEY = tr_later("Answer key")
    WORKSHEET_AND_KEY = tr_later("Worksheet and answer key")
    MINUTES = tr_later("Steps, by minute")
    DEQUEUES = tr_later("Steps, by dequeue")

    @property
    def is_deck(self) -> bool:
        return self in (HandoutKind.MINUTES, HandoutKind.DEQUEUES)

    @property
    def has_answers(self) -> bool:
        return self is not HandoutKind.WORKSHEET

    @property
    def parts(self) -> Sequence["HandoutKind"]:
        """The separate handouts that this choice makes, each a PDF: two for worksheet and key, else one."""
        return (HandoutKind.WORKSHEET, HandoutKind.KEY) if self is HandoutKind.WORKSHEET_AND_KEY else (self,)


@dataclass(frozen=True)
class HandoutChoices:
    """The options that the user sets in the dialog of Export PDF and Print."""

    paper: str
    kind: HandoutKind = HandoutKind.WORKSHEET
    all_dungeons: bool = True
    distances: bool = False
    max_pages: int = DeckStyle.max_pages
    per_student: int = 0
    """How many of the dungeons each student gets; 0 if everyone gets them all."""
    as_slides: bool = False
    """Whether a slide deck gets 16:9 pages in place of the chosen paper size."""
    as_web_page: bool = False
    title: str = ""
    """The title that the user typed; empty to use the handout's default title."""


@dataclass(frozen=True)
class HandoutSource:
    """The dungeons from which handouts can be made, keyed by their numbers in the file, from 1."""

    dungeons: Mapping[int, Dungeon]
    chosen: Sequence[int]
    """The numbers of the dungeons that are selected in the window's list of dungeons."""
    hidden: Collection[int]
    """The numbers of the dungeons whose answers a presentation or an exercise is hiding."""
    display: Display

    def handouts(self, choices: HandoutChoices, progress: Progress) -> list[Handout]:
        """Make the handouts that the user chose: one, or a worksheet and its key. Raises HandoutError."""
        numbers = self.dungeons if choices.all_dungeons else self.chosen
        if choices.kind.has_answers and (hidden := [each for each in numbers if each in self.hidden]):
            raise HandoutError(
                tr("These pages would give away the hidden answer of dungeon {number}.", number=hidden[0])
            )
        dungeons = {number: self.dungeons[number] for number in numbers}
        display = replace(self.display, distances=choices.distances)
        if choices.kind.is_deck:
            style = DeckStyle(by_dequeue=choices.kind is HandoutKind.DEQUEUES, max_pages=choices.max_pages)
            paper = WEB if choices.as_web_page else SLIDE if choices.as_slides else choices.paper
            return [deck(dungeons, paper, display, style, progress)]
        return [
            worksheet(
                dungeons,
                choices.paper,
                display,
                progress,
                is_key=part is HandoutKind.KEY,
                per_student=choices.per_student,
            )
            for part in choices.kind.parts
        ]
