"""What the user is asked and told about text in the text pane that is not valid yet."""

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_reading import MendableError
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.history import FaultyText
from dungeon_studio.gui.widgets.dialog import ask


def unsaved_text_notice() -> str:
    return tr("The text that is not valid yet was not saved. It is in the text pane (F9).")


def load_unreadable(ui: UserInterface, error: MendableError) -> None:
    """Open a file with a syntax error as text alone, so that the user can correct it in the text pane."""
    ui.document.load([], error.source, faulty_text=FaultyText(error.text, 0))
    ui.notice("")
    ui.status(tr("{name}, {error}", name=error.source.name, error=error))


def require_something_to_save(document: Document) -> None:
    """Raise EditError if the document holds only invalid text, since saving would empty its file."""
    if document.is_only_text:
        raise EditError(unsaved_text_notice())


def confirm_discarding_text(ui: UserInterface) -> None:
    """Ask whether to discard any invalid text, which cannot be saved. Raises Cancelled if not."""
    if ui.document.has_unsaved_text:
        question = tr("Discard the text that is not valid yet?")
        details = tr("It cannot be saved as it is. To keep it, mend it in the text pane (F9).")
        if ask(ui.window, question, details, tr("Discard Text"), default=-1) is None:
            raise Cancelled
