"""Replies to the dialog that exports dungeons, answers or tests."""

from dungeon_studio.gui.views.dialogs.export_text import TextKind


def as_input(dialog):
    dialog.accept_button.click()


def as_answers(dialog):
    dialog.kinds[TextKind.ANSWERS].click()
    dialog.accept_button.click()


def as_tests(count=None, suffix=".out", *, to_zip=True, pitfalls=False):
    def reply(dialog):
        dialog.kinds[TextKind.TESTS].click()
        dialog.count.setValue(count or dialog.count.value())
        dialog.suffix.setCurrentText(suffix)
        dialog.target.setCurrentIndex(0 if to_zip else 1)
        dialog.pitfalls.setChecked(pitfalls)
        dialog.accept_button.click()

    return reply
