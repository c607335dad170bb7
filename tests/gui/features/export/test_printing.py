from types import SimpleNamespace

import pytest
from PySide6.QtGui import QPagedPaintDevice, QPainter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit

from dungeon_studio.gui.features.export import printing
from support.cancelling import held_until_cancelled
from support.pdf import page_sizes
from support.user import press_button, type_file_name

A4, LETTER = (595, 842), (612, 792)


@pytest.fixture(autouse=True)
def surroundings(monkeypatch, home):
    """A locale with A4, and none of the machine's printers."""
    monkeypatch.setattr(printing, "NEEDS_PRINTER", False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("CUPS_SERVER", str(home / "no-cups"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={home / 'no-bus'}")


@pytest.fixture
def print_to(monkeypatch):
    """Puts a dialog that chooses a file and pages in place of the platform's, which tests cannot drive."""

    def choose(path, first=0, last=0):
        class PrintDialog(QDialog):
            def __init__(self, printer, parent):
                super().__init__(parent)
                printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
                printer.setOutputFileName(str(path))
                printer.setFromTo(first, last)

            def setMinMax(self, *_):
                pass

            def exec(self):
                return QDialog.DialogCode.Accepted

        monkeypatch.setattr(printing, "QPrintDialog", PrintDialog)

    return choose


@pytest.fixture
def printed(monkeypatch):
    """The texts that have been put on the pages of a PDF or a printer."""

    def draw_text(painter, *arguments):
        if isinstance(painter.device(), QPagedPaintDevice):
            texts.extend(each for each in arguments if isinstance(each, str))
        return real_draw_text(painter, *arguments)

    texts, real_draw_text = [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", draw_text)
    return texts


def starting_with(texts, *starts):
    return [text for text in texts if text.startswith(starts)]


def choosing(button, **texts):
    def reply(dialog):
        for name, text in texts.items():
            getattr(dialog, name).setCurrentText(text)
        press_button(dialog, button)

    return reply


def test_a_key_follows_its_worksheet_under_another_name(user, launch, tmp_path):
    def titled(dialog):
        dialog.title.setText("Homework")
        choosing("Export…", paper="Letter")(dialog)

    def keep_the_name(dialog):
        type_file_name(dialog, tmp_path / dialog.findChild(QLineEdit, "fileNameEdit").text())
        dialog.accept()

    user.given("S.E", "S#E")
    for reply in titled, choosing("Export…", kind="Answer key"):
        user.will(reply, keep_the_name)
        user.choose("export_pdf")
    for name in "dungeon-worksheet.pdf", "dungeon-key.pdf":
        data = (tmp_path / name).read_bytes()
        assert page_sizes(data) == [LETTER]
        assert "Homework".encode("utf-16-be") in data
    later = launch()
    later.will("Export…", tmp_path / "later")
    later.choose("export_pdf")
    assert page_sizes((tmp_path / "later.pdf").read_bytes()) == [LETTER]


def test_the_preview_states_the_pages_of_a_sampled_deck_and_turns_them(user, tmp_path):
    def sample(dialog):
        dialog.kind.setCurrentText("Steps, by dequeue")
        dialog.which.setCurrentText("Dungeon 1")
        dialog.max_pages.setValue(5)
        assert dialog.count.text() == "5 pages"
        preview = dialog.preview
        first = preview.grab().toImage()
        press_button(dialog, "Next")
        assert preview.grab().toImage() != first
        press_button(dialog, "Export…")

    user.given("S........E", "SE")
    user.will(sample, tmp_path / "deck.pdf")
    user.choose("export_pdf")
    assert page_sizes((tmp_path / "deck.pdf").read_bytes()) == [A4[::-1]] * 5


def test_an_unfinished_dungeon_has_a_worksheet_but_no_key(user):
    def look(dialog):
        assert dialog.accept_button.isEnabled()
        dialog.kind.setCurrentText("Answer key")
        assert not dialog.accept_button.isEnabled()
        assert any("Dungeon 2 cannot be solved" in label.text() for label in dialog.findChildren(QLabel))
        dialog.which.setCurrentText("Dungeon 1")
        assert dialog.accept_button.isEnabled()
        press_button(dialog, "Cancel")

    user.given("S.E", "S..")
    user.will(look)
    user.choose("print")


def test_a_cancelled_pdf_leaves_no_file(user, tmp_path, monkeypatch):
    held = held_until_cancelled(user, printing.pdf, "Drawing")
    monkeypatch.setattr(printing, "pdf", held)

    user.will("Export…", tmp_path / "a.pdf")
    user.choose("export_pdf")
    assert held.was_stopped
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("pages", "count"), [((0, 0), 4), ((2, 3), 2)])
def test_the_chosen_pages_are_printed(user, print_to, tmp_path, pages, count):
    print_to(tmp_path / "out.pdf", *pages)
    user.given("S.E")
    user.will(choosing("Print…", kind="Steps, by minute"))
    user.choose("print")
    data = (tmp_path / "out.pdf").read_bytes()
    assert page_sizes(data) == [A4[::-1]] * count
    assert b"/Subtype /Image" not in data


@pytest.mark.parametrize(
    ("name", "pages", "message"),
    [("none/out.pdf", (0, 0), "did not take the pages"), ("out.pdf", (5, 6), "There is only 1 page.")],
)
@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_failure_to_print_is_told(user, print_to, tmp_path, name, pages, message):
    print_to(tmp_path / name, *pages)
    user.given("S.E")
    user.will("Print…", "OK")
    user.choose("print")
    assert message in user.replies.seen[-1]
    assert list(tmp_path.iterdir()) == []


def test_printing_can_be_stopped(user, print_to, tmp_path, monkeypatch):
    print_to(tmp_path / "out.pdf")
    held = held_until_cancelled(user, printing._print, "Printing")
    monkeypatch.setattr(printing, "_print", held)
    user.will("Print…")
    user.choose("print")
    assert held.was_stopped
    assert "Printing was stopped" in user.notice


def test_the_chosen_dungeons_are_what_is_printed(user, print_to, printed, tmp_path):
    print_to(tmp_path / "out.pdf")
    user.given("SE", "S.E", "S#E")
    user.state.chosen_dungeons.choose([0, 2])
    user.will("Print…")
    user.choose("print")
    assert starting_with(printed, "Dungeon ") == ["Dungeon Master", "Dungeon 1", "Dungeon 3"]
    printed.clear()
    user.click_row(user.views.dungeons, 1)
    user.will(choosing("Print…", kind="Answer key"))
    user.choose("print")
    assert starting_with(printed, "Dungeon ", "Escaped")[1:] == ["Dungeon 2", "Escaped in 2 minute(s)."]


def test_a_key_has_the_dungeons_of_its_worksheet_though_fewer_are_chosen(user, printed, tmp_path):
    user.given("SE", "S.E", "S#E")
    user.state.chosen_dungeons.choose([0, 2])
    for name, choices in ("a.pdf", {"which": "All 3"}), ("b.pdf", {"kind": "Answer key"}):
        user.will(choosing("Export…", **choices), tmp_path / name)
        user.choose("export_pdf")
    assert printed.count("Dungeon 2") == 2


def test_one_export_writes_an_exam_and_its_key_with_a_page_for_each_student(user, printed, tmp_path):
    def exam(dialog):
        dialog.per_student.setValue(2)
        choosing("Export…", kind="Worksheet and answer key")(dialog)

    user.given("SE", "S.E", "S#E")
    (tmp_path / "exam-key.pdf").write_text("older")
    user.will(exam, tmp_path / "exam.pdf", "Cancel")
    user.choose("export_pdf")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]
    printed.clear()
    user.will("Export…", tmp_path / "exam.pdf", "Replace")
    user.choose("export_pdf")
    for name, count in ("exam.pdf", 2), ("exam-key.pdf", 3):
        assert page_sizes((tmp_path / name).read_bytes()) == [A4] * count
    answers = ["Student 1: 1, 2", "Student 2: Trapped!"]
    pages = ["Dungeon 1", "Dungeon 2", "Student 1, page 1 of 1", "Dungeon 3", "Student 2, page 1 of 1"]
    assert starting_with(printed, "Student", "Dungeon 1", "Dungeon 2", "Dungeon 3") == pages + answers + pages
    assert starting_with(printed, "Name:", "Answer key") == ["Name:"] * 2 + ["Answer key"] * 3


def test_a_deck_can_be_slides(user, tmp_path):
    def slides(dialog):
        dialog.kind.setCurrentText("Steps, by minute")
        press_button(dialog, "16:9, for a screen")
        press_button(dialog, "Export…")

    user.given("SE")
    user.will(slides, tmp_path / "deck.pdf")
    user.choose("export_pdf")
    assert page_sizes((tmp_path / "deck.pdf").read_bytes()) == [(960, 540)] * 3


@pytest.mark.parametrize("action", ["export_pdf", "print"])
def test_no_preview_gives_away_a_hidden_answer(user, action):
    def look(dialog):
        for which in "Dungeon 1", "All 2":
            dialog.which.setCurrentText(which)
            for index in range(dialog.kind.count()):
                dialog.kind.setCurrentIndex(index)
                if dialog.count.text():
                    shown.add((which, dialog.kind.currentText()))
        assert any("hidden answer of dungeon" in label.text() for label in dialog.findChildren(QLabel))
        dialog.reject()

    user.given("S.E", "S#E")
    user.state.gate.hold()
    shown = set()
    user.will(look, look)
    user.choose(action)
    assert shown == {("Dungeon 1", "Worksheet"), ("All 2", "Worksheet")}
    user.state.gate.reveal()
    user.choose(action)
    assert ("Dungeon 1", "Answer key") in shown
    assert [kind for which, kind in shown if which == "All 2"] == ["Worksheet"]


def test_where_the_dialog_needs_a_printer_and_there_is_none_the_user_is_told(user, monkeypatch):
    monkeypatch.setattr(printing, "NEEDS_PRINTER", True)
    monkeypatch.setattr(printing, "QPrinterInfo", SimpleNamespace(availablePrinterNames=list))
    user.given("S.E")
    user.will("OK")
    user.choose("print")
    assert "No printer is set up" in user.replies.seen[-1]
