"""Messages for the user. Each is a whole sentence with named placeholders, so that it can be translated.

Messages are English until `use_catalogue` is called, which only the window does.
"""

import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

from dungeon_studio.resources import FOLDER

CATALOGUES = FOLDER / "languages"
MNEMONIC = re.compile(r" ?\(&\w\)|&")


class Language(NamedTuple):
    """A language that the user interface is translated into."""

    code: str
    """The locale code, such as "zh_CN", which also names our message catalogue and Qt's."""
    name: str
    english_name: str
    fonts: tuple[str, ...] = ()
    """Font families, best first, that draw Han characters as readers of this language expect."""

    def catalogue(self) -> NullTranslations:
        if self == ENGLISH:
            return NullTranslations()
        with (CATALOGUES / f"{self.code}.mo").open("rb") as file:
            return GNUTranslations(file)


ENGLISH = Language("en", "English", "English")
# fmt: off
LANGUAGES = (
    ENGLISH,
    Language("zh_CN", "简体中文", "Simplified Chinese",
             ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC")),
    Language("ja", "日本語", "Japanese",
             ("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP")),
    Language("ko", "한국어", "Korean",
             ("Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "Noto Sans KR", "NanumGothic")),
)
# fmt: on

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    """Take all later messages, on every thread, from this catalogue."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    """Translate a message, and fill in its placeholders.

    >>> tr("Saved {name}", name="maze.in")
    'Saved maze.in'
    """
    return message and _catalogue.gettext(message).format(**fields)  # gettext gives its header for ""


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message in the singular or plural, as suits `count`, which also fills {count}.

    >>> tr_count("{count} cell", "{count} cells", 4096)
    '4,096 cells'
    """
    return _catalogue.ngettext(singular, plural, count).format(count=f"{count:,}", **fields)


def tr_as(context: str, message: str) -> str:
    """Translate a word that has several meanings in English. `context` says which one is meant.

    >>> tr_as("material", "Open")
    'Open'
    """
    return _catalogue.pgettext(context, message)


def tr_list(items: Iterable[str]) -> str:
    """Join the items with the list separator of the current language.

    >>> tr_list(["south", "down"])
    'south, down'
    """
    return tr_as("between the items of a list", ", ").join(items)


def tr_later(message: str) -> str:
    """Mark a message for the catalogues, but return it untranslated. Pass it through `tr` to show it.

    This is for constants, which are built at import, before the language is chosen.
    """
    return message


def without_mnemonic(text: str) -> str:
    """The text of a menu entry without its keyboard mnemonic (&) and its closing ellipsis.

    >>> without_mnemonic("Save &As…"), without_mnemonic("另存为(&A)…")
    ('Save As', '另存为')
    """
    return MNEMONIC.sub("", text).removesuffix("…")
