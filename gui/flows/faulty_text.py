"""What the user is asked and told about text in the text pane that is not valid yet."""

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.widgets.dialog import ask


def unsaved_text_notice() -> str:
    return tr("The text that is not valid yet was not saved. It is in the text pane (F9).")


def confirm_discarding_text(ui: UserInterface) -> None:
    """Ask before the document goes, since no file can hold its faulty text."""
    if ui.document.faulty_text:
        question = tr("Discard the text that is not valid yet?")
        details = tr("It cannot be saved as it is. To keep it, mend it in the text pane (F9).")
        if ask(ui.window, question, details, tr("Discard Text"), default=-1) is None:
            raise Cancelled
