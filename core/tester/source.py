"""A source file that is to be tested, with the files that it may use."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from dungeon_studio.core import storage
from dungeon_studio.core.text.decoding import raw_text


@dataclass(frozen=True)
class Source:
    """The source file with `main`. Its name is a path with / in it, as are those of its `others`."""

    name: str
    read: Callable[[str], bytes]
    """Gives the content of the file of this name. Raises OSError."""
    others: Sequence[str] = ()
    """The student's other sources and headers, which are built with it."""
    home: Path | None = None
    """The folder in which it may look for headers and modules; None if it must see no one else's files."""

    @classmethod
    def at(cls, path: Path, *, sees_neighbours: bool = True) -> Self:
        home = path.absolute().parent if sees_neighbours else None
        return cls(path.name, lambda _: storage.read_bytes(path), home=home)

    def text(self, name: str) -> str:
        """A file's text. Comments in a legacy encoding come out garbled, but remain comments."""
        text = raw_text(self.read(name))
        # In Shift JIS, GBK and Big5, a letter can end in the byte of a backslash, which would join two lines.
        return re.sub(r"(?<=[^\x00-\x7f])\\(?=[ \t]*[\r\n])", "", text) if "\ufffd" in text else text
