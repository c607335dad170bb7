"""Offers the recovery copies that other runs of the program left behind."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.recovery import (
    FromNewerRelease,
    RecoveryCopy,
    Snapshot,
    recovery_folder,
    this_computer,
)
from dungeon_studio.gui.widgets.dialog import ask


def offer_recovery(ui: UserInterface) -> Iterator[tuple[RecoveryCopy, Snapshot]]:
    """Ask about each copy, and yield the work that the user wants back."""
    storage.remove_stale_temporaries(recovery_folder())
    for copy in RecoveryCopy.left_over():
        with suppress(OSError, Cancelled, FromNewerRelease):
            if snapshot := _offer(ui, copy):
                yield copy, snapshot
                continue
        copy.release()


def _offer(ui: UserInterface, copy: RecoveryCopy) -> Snapshot | None:
    modified = datetime.fromtimestamp(copy.path.stat().st_mtime)
    version, ignored = f"{copy.path.name} {modified}", ui.settings.get("ignored_copies", list[str]())
    if not copy.is_ours and version in ignored:
        return None
    try:
        snapshot = ui.wait(tr("Reading a recovery copy…"), copy.read)
    except ValueError as error:
        path = copy.set_aside() if copy.is_ours else copy.path
        ui.notice(tr("A recovery copy is damaged ({cause}). It is kept as {path}", cause=error, path=path))
        return None
    if copy.is_ours:
        origin = tr("The program ended before it was saved.")
    else:
        host = copy.other_computer or this_computer()
        origin = tr("It was made on {host} and may still be in use, so the copy stays.", host=host)
    count, day = len(snapshot.dungeons), f"{modified:%Y-%m-%d %H:%M}"
    size = tr_count("It had {count} dungeon on {day}.", "It had {count} dungeons on {day}.", count, day=day)
    question = tr("Recover {name}?", name=snapshot.source.name)
    if member := snapshot.source.member:
        size += "\n" + tr("It is a test from a zip: {path}", path=member)
    answers = tr("Recover"), tr("Discard") if copy.is_ours else tr("Do Not Ask Again")
    answer = ask(ui.window, question, f"{origin} {size}", *answers, dismiss=tr("Later"))
    if answer == 1 and copy.is_ours:
        copy.delete()
    elif answer == 1:
        ui.settings.set("ignored_copies", [*ignored, version])
    return snapshot if answer == 0 else None
