"""Asks what is to become of the what-ifs, once a presentation has ended."""

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.what_ifs import WhatIfs
from dungeon_studio.gui.widgets.dialog import ask


def ask_to_keep(window: QWidget, what_ifs: WhatIfs, presenting: Option[bool]) -> None:
    """Esc is how one leaves, so one Esc too many decides nothing: it leads back to the presentation."""
    if presenting.value or not what_ifs.exist or not window.isVisible():
        return
    question = tr("Keep the changes that you made while presenting?")
    details = tr("If you discard them, the dungeons are as they were before.")
    answer = ask(
        window, question, details, tr("Keep"), tr("Discard"), dismiss=tr("Go On Presenting"), default=-1
    )
    if answer is None:
        presenting.set(True)
    elif answer == 0:
        what_ifs.keep()
    else:
        what_ifs.discard()
