"""Keeps an answer file (such as 1.out) in agreement with the input file beside it (1.in)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.answers import answer_text, newline_in, wrong_answers
from dungeon_studio.core.testsets.reading import lone_test
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_io import Content, FileIO, unless_changed
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.source_file import stamp_of
from dungeon_studio.gui.widgets.dialog import ask, show_error


def answers_content(dungeons: Sequence[Dungeon], newline: str) -> Content:
    """The content of the answer file of these dungeons."""
    return lambda progress: [answer_text(dungeons, progress).replace(b"\n", newline.encode())]


class _WrongAnswer(NamedTuple):
    """An answer file that does not match its input: what it holds, and what it should."""

    path: Path
    data: bytes
    right: Content


@dataclass
class AnswerFiles:
    """Offers to rewrite the answer files that a save or an export has made wrong."""

    io: FileIO
    ui: UserInterface
    _kept: dict[Path, bytes] = field(default_factory=dict)
    """The content of each wrong answer file that the user chose to keep, so as not to ask twice."""

    def offer_to_rewrite(self, path: Path) -> None:
        """Offer to rewrite each answer file that does not match this saved input. Never raises Cancelled."""
        with suppress(Cancelled, OSError, FormatError):
            for wrong in self.ui.wait(tr("Checking the answers…"), partial(_wrong_beside, path)):
                self._offer(wrong, path)

    def _offer(self, wrong: _WrongAnswer, path: Path) -> None:
        answer, data, right = wrong
        problem = tr("The answer file {answer} does not match {name}.", answer=answer.name, name=path.name)
        details = tr("Rewrite it with the right answers?")
        if self._kept.get(answer) == data or (
            ask(self.ui.window, problem, details, tr("Rewrite"), dismiss=tr("Keep")) is None
        ):
            self._kept[answer] = data
            self.ui.notice(problem + " " + tr("Check (F7) can rewrite it."))
            return
        try:
            self.io.write(answer, right)
        except OSError as error:
            why = tr(
                "{name} was saved, but its answers were not: {cause}.", name=path.name, cause=cause_of(error)
            )
            show_error(self.ui.window, tr("Cannot rewrite {name}", name=answer.name), why)


def _wrong_beside(path: Path, progress: Progress) -> list[_WrongAnswer]:
    """The answer files beside this input file that do not match it.

    The input is read from disk again, since another program may have changed it.
    """
    test = lone_test(path)
    stamps = {each: stamp_of(each) for each in (path, *(test.path / name for name in test.pairs[path.name]))}
    answers = test.answers(path.name)
    dungeons = read(storage.read_bytes(path), progress).dungeons if answers else []
    found = []
    for name in wrong_answers(answers, dungeons, progress):
        answer, data = test.path / name, answers[name]
        right = answers_content(dungeons, newline_in(data))
        checked = {each: stamps[each] for each in (path, answer)}
        found.append(_WrongAnswer(answer, data, unless_changed(checked, right)))
    return found
