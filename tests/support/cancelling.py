"""Cancels long work at a known point, however fast the machine is."""

import time
from contextlib import suppress

from dungeon_studio.core.progress import Cancelled
from support.user import PATIENCE_MS, press_button


def held_until_cancelled(user, work, label="Saving"):
    """`work`, whose last argument is a Progress, held until the user cancels the dialog with `label`."""

    def cancel(dialog):
        if dialog.labelText().startswith(label):
            press_button(dialog, "Cancel")

    def held(*arguments):
        with suppress(Cancelled):
            for _ in range(PATIENCE_MS // 10):
                arguments[-1](0)
                time.sleep(0.01)
        try:
            return work(*arguments)
        except Cancelled:
            held.was_stopped = True
            raise

    user.replies.on_progress, held.was_stopped = cancel, False
    return held
