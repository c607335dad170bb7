"""Keeps an answer file and the input file beside it a matching pair."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.testsets.answers import answer_text, answers_beside, wrong_answers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_io import Content, FileIO
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.widgets.dialog import ask


def answers_content(dungeons: Sequence[Dungeon], newline: str) -> Content:
    return lambda progress: [answer_text(dungeons, progress).replace(b"\n", newline.encode())]


@dataclass
class AnswerFiles:
    io: FileIO
    ui: UserInterface
    _kept: dict[Path, bytes] = field(default_factory=dict)
    """The wrong files that the user chose to keep, who is not asked about that content again."""

    def offer_to_rewrite(self, path: Path, dungeons: Sequence[Dungeon]) -> None:
        """Look at the answer files beside an input that has just been written. Never raises Cancelled."""
        with suppress(Cancelled):
            wrong = self.ui.wait(tr("Checking the answers…"), partial(_wrong_beside, path, dungeons))
            for answer, data in wrong.items():
                self._offer(answer, data, path, dungeons)

    def _offer(self, answer: Path, data: bytes, path: Path, dungeons: Sequence[Dungeon]) -> None:
        problem = tr("The answer file {answer} does not match {name}.", answer=answer.name, name=path.name)
        details = tr("Rewrite it with the right answers?")
        if self._kept.get(answer) == data or (
            ask(self.ui.window, problem, details, tr("Rewrite"), dismiss=tr("Keep")) is None
        ):
            self._kept[answer] = data
            self.ui.notice(problem + " " + tr("File ▸ Export ▸ Answers rewrites it."))
        else:
            content = answers_content(dungeons, "\r\n" if b"\r\n" in data else "\n")
            self.io.write(answer, content, partial(self.ui.choose_to_export, tr("Export Answers")))


def _wrong_beside(path: Path, dungeons: Sequence[Dungeon], progress: Progress) -> dict[Path, bytes]:
    answers = answers_beside(path)
    return {path.with_name(name): answers[name] for name in wrong_answers(answers, dungeons, progress)}
