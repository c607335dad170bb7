"""Which language the window speaks, and its font."""

import os

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.translation import ENGLISH, LANGUAGES, Language, use_catalogue

SYSTEM = "system"
"""The setting's value when no language is chosen."""


def wanted_language(setting: str) -> Language:
    """The chosen language, or else the first of the system's that we have."""
    by_script = {_language_and_script(language.code): language for language in LANGUAGES}
    # Qt reads gettext's LANGUAGE only on Linux.
    names = setting, *os.environ.get("LANGUAGE", "").split(":"), *QLocale.system().uiLanguages()
    keys = (_language_and_script(name) for name in names)
    return next((by_script[key] for key in keys if key in by_script), ENGLISH)


def has_font(language: Language) -> bool:
    """Whether the system can write the language's own name."""
    if language == ENGLISH:
        return True
    metrics = QFontMetrics(language_font(language))
    return all(metrics.inFontUcs4(ord(character)) for character in language.name)


def language_font(language: Language) -> QFont:
    """The application's font in the language's own family. Qt's fallback goes by the system's region."""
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
    """The notice that says why the window is in English. It is never translated."""
    return (
        f"The window is in English, because no font for {language.english_name} is installed. "
        "Install one, such as Noto Sans CJK, and start again."
    )


def _language_and_script(name: str) -> tuple[QLocale.Language, QLocale.Script]:
    locale = QLocale(name)
    return locale.language(), locale.script()
