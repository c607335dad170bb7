"""Chooses and installs the language of the user interface, and a font for it."""

import os

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.translation import ENGLISH, LANGUAGES, Language, use_catalogue

SYSTEM = "system"
"""The value of the language setting that means: follow the system's language."""


def wanted_language(setting: str) -> Language:
    """The language that the setting names, or else the first system language that has a translation."""
    by_script = {_language_and_script(language.code): language for language in LANGUAGES}
    # Qt reads gettext's LANGUAGE only on Linux.
    names = setting, *os.environ.get("LANGUAGE", "").split(":"), *QLocale.system().uiLanguages()
    keys = (_language_and_script(name) for name in names)
    return next((by_script[key] for key in keys if key in by_script), ENGLISH)


def has_font(language: Language) -> bool:
    """Whether a font for the language is installed, judged by the characters of its own name."""
    if language == ENGLISH:
        return True
    metrics = QFontMetrics(language_font(language))
    return all(metrics.inFontUcs4(ord(character)) for character in language.name)


def language_font(language: Language) -> QFont:
    """The application's font, with the language's preferred families first.

    Qt would choose a fallback by the system's region, which may have another language's glyphs.
    """
    font = QApplication.font()
    font.setFamilies([*filter(QFontDatabase.hasFamily, language.fonts), *font.families()])
    return font


def install_language(language: Language, owner: QObject) -> None:
    """Translate our messages, and Qt's own for as long as `owner` lives. Call it before making a window."""
    use_catalogue(language.catalogue())
    if language != ENGLISH:
        translator = QTranslator(owner)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{language.code}", folder):
            QApplication.installTranslator(translator)
        QApplication.setFont(language_font(language))


def missing_font_notice(language: Language) -> str:
    """The notice, always in English, that this language cannot be used since it has no font."""
    return (
        f"The window is in English, because no font for {language.english_name} is installed. "
        "Install one, such as Noto Sans CJK, and start again."
    )


def _language_and_script(name: str) -> tuple[QLocale.Language, QLocale.Script]:
    locale = QLocale(name)
    return locale.language(), locale.script()
