"""Answer files: their text, and whether they are right."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping, Sequence

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.solution import answer_line, minutes_of
from dungeon_studio.core.tester.compare import Difference, Verdict, first_difference
from dungeon_studio.core.translation import tr

# How a program begins on Linux, Windows and macOS, and how a script does.
_PROGRAM_MARKS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!")


def answer_text(dungeons: Sequence[Dungeon], progress: Progress = no_progress) -> bytes:
    """The right content of an answer file. Raises ValueError if a dungeon lacks S or E."""
    return "".join(f"{answer_line(minutes)}\n" for minutes in minutes_of(dungeons, progress)).encode()


def newline_in(data: bytes) -> str:
    """The line end to keep when this answer file is rewritten."""
    return "\r\n" if b"\r\n" in data else "\n"


def is_program(data: bytes) -> bool:
    """Whether the data is an executable or a script. A compiler's a.out is named like an answer file."""
    return data.startswith(_PROGRAM_MARKS)


def wrong_answers(
    answers: Mapping[str, bytes], dungeons: Sequence[Dungeon], progress: Progress = no_progress
) -> dict[str, Difference]:
    """Check answer files against the dungeons, and return each wrong file's first wrong line, by name.

    If any dungeon lacks S or E, there are no right answers to compare with, and the result is empty.
    """
    if not answers or any(dungeon.missing for dungeon in dungeons):
        return {}
    minutes = list(minutes_of(dungeons, progress))
    return {name: difference for name, data in answers.items() if (difference := _difference(minutes, data))}


def _difference(minutes: Sequence[int | None], data: bytes) -> Difference | None:
    if minutes and data.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)):  # no right program prints one
        return Difference(0, Verdict.WRONG_WORDING, answer_line(minutes[0]), tr("(a byte order mark)"))
    return first_difference(minutes, data.decode(errors="replace"))
