"""Text that cannot be read, and is not offered for mending, gets an error and changes nothing."""

from PySide6.QtWidgets import QApplication, QLabel

from support.user import type_file_name

BROKEN = "1 2 3\nS.E\n..\n\n0 0 0\n"
FAULT = "line 3, column 3: dungeon 1: expected 3 cells in row 2 of level 1, found 2"


def error_after(user, keys, *replies):
    """The text of the error that these keys lead to. The document must be as it was."""
    texts = []

    def read_and_close(dialog):
        texts.extend(label.text() for label in dialog.findChildren(QLabel) if label.text())
        dialog.close()

    user.given("SE")
    user.will(*replies, read_and_close)
    user.keys(keys)
    assert (user.pictures, user.steps, user.document.faulty_text) == (["SE"], 0, None)
    return texts


def test_ragged_rows_are_not_pasted(user):
    QApplication.clipboard().setText("...\n#.\n..E\n")
    assert error_after(user, "Ctrl+V") == [
        "Cannot paste these rows",
        "line 2, column 3: expected 3 cells in row 2 of level 1, found 2",
    ]
    assert QApplication.clipboard().text() == "...\n#.\n..E\n"


def test_one_unreadable_file_among_several_is_named_and_none_is_added(user, tmp_path):
    for name, text in {"a.in": "1 1 2 SE", "b.in": BROKEN, "c.in": "1 1 2 ES"}.items():
        (tmp_path / name).write_text(text)

    def choose_all(dialog):
        dialog.setDirectory(str(tmp_path))
        type_file_name(dialog, '"a.in" "b.in" "c.in"')
        dialog.accept()

    assert error_after(user, "Ctrl+I", choose_all) == ["Cannot read b.in", FAULT]


def test_a_window_that_cannot_mend_text_neither_opens_nor_pastes_it(user, tmp_path):
    user.flows.io.can_mend = False
    (tmp_path / "a.in").write_text(BROKEN)
    assert error_after(user, "Ctrl+O", tmp_path / "a.in") == ["Cannot read a.in", FAULT]
    QApplication.clipboard().setText(BROKEN)
    assert error_after(user, "Ctrl+V") == ["Cannot read Pasted text", FAULT]
