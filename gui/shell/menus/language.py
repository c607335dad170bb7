"""The Language submenu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from dungeon_studio.core.translation import LANGUAGES, tr, tr_later
from dungeon_studio.gui.shell.language import (
    SYSTEM,
    has_font,
    language_font,
    missing_font_notice,
    wanted_language,
)
from dungeon_studio.gui.state.messages import Messages
from dungeon_studio.gui.state.settings import Settings

# Translators: name your own language here.
AT_NEXT_START = tr_later("Dungeon Studio will be in English the next time that it starts.")


def language_menu(window: QWidget, settings: Settings, messages: Messages) -> QMenu:
    """The menu of languages. It is filled when it opens, since looking for their fonts takes time."""

    def choose(setting: str) -> None:
        settings.set("language", setting)
        language = wanted_language(setting)
        promise = language.catalogue().gettext(AT_NEXT_START)
        messages.notice.emit(promise if has_font(language) else missing_font_notice(language))

    def add(setting: str, text: str) -> QAction:
        action = menu.addAction(text, partial(choose, setting))
        action.setCheckable(True)
        action.setChecked(setting == settings.get("language", SYSTEM))
        return action

    def fill() -> None:
        menu.clear()
        add(SYSTEM, tr("&System"))
        menu.addSeparator()
        for language in LANGUAGES:
            if has_font(language):
                add(language.code, language.name).setFont(language_font(language))
            else:
                add(language.code, tr("{name} (no font)", name=language.english_name)).setEnabled(False)

    # Translators: keep the English word too, for someone who cannot read the window.
    menu = QMenu(tr("Lan&guage"), window)
    menu.aboutToShow.connect(fill)
    return menu
