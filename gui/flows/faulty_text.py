"""What the user is asked and told about text in the text pane that is not valid yet."""

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_reading import MendableError
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.history import FaultyText
from dungeon_studio.gui.widgets.dialog import ask


def unsaved_text_notice() -> str:
    return tr("The text that is not valid yet was not saved. It is in the text pane (F9).")


def load_unreadable(ui: UserInterface, error: MendableError) -> None:
    """Open a file that cannot be read, as a document that holds only its text."""
    ui.document.load([], error.source, faulty_text=FaultyText(error.text, 0))
    ui.notice("")
    ui.status(tr("{name}, {error}", name=error.source.name, error=error))


def require_something_to_save(document: Document) -> None:
    """Refuse to put a file without dungeons in the place of one that is being mended."""
    if document.is_only_text:
        raise EditError(unsaved_text_notice())


def confirm_discarding_text(ui: UserInterface) -> None:
    """Ask before the document goes, since no file can hold its faulty text."""
    if ui.document.has_unsaved_text:
        question = tr("Discard the text that is not valid yet?")
        details = tr("It cannot be saved as it is. To keep it, mend it in the text pane (F9).")
        if ask(ui.window, question, details, tr("Discard Text"), default=-1) is None:
            raise Cancelled
