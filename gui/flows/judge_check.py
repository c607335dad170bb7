"""Check for Judge."""

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.check import Finding, check
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_io import judge_text
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.source_file import stamp_of
from dungeon_studio.gui.views.dialogs.findings import FindingsDialog


def check_for_judge(document: Document, ui: UserInterface) -> None:
    """Check the file on disk while that is what the window shows, and else what Save would write."""
    source, dungeons, is_modified = document.source, document.dungeons, document.is_modified

    def findings(progress: Progress) -> tuple[list[Finding], bool]:
        if source.path and not is_modified and stamp_of(source.path) == source.stamp:
            data = storage.read_bytes(source.path)
            if stamp_of(source.path) == source.stamp:
                return check(data, progress=progress), True
        return check(b"".join(judge_text(dungeons, source.newline)(no_progress)), progress=progress), False

    def go_to(index: int) -> None:
        """Show a dungeon that was checked, which may since have been moved, or edited in its place."""
        places = [place for place, dungeon in enumerate(document.dungeons) if dungeon is dungeons[index]]
        if places or len(document.dungeons) == len(dungeons):
            document.go_to_dungeon(min(places, key=lambda place: abs(place - index), default=index))
        else:
            ui.messages.hint.emit(tr("That dungeon has changed since the check. Check again."))

    try:
        found, is_on_disk = ui.wait(tr("Checking…"), findings)
    except (OSError, FormatError) as error:
        ui.fail(tr("Cannot check {name}", name=source.name), str(error))
    dialog = FindingsDialog(ui.window, source.name, is_on_disk, found)
    dialog.chosen.connect(go_to)
    document.loaded.connect(dialog.close)
    dialog.show_modeless()
