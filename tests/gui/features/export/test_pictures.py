from xml.etree import ElementTree

from PIL import Image
from PySide6.QtWidgets import QApplication

from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.features.export.picture import ENCODERS
from support.cancelling import held_until_cancelled
from support.user import press_button


def colours(path):
    with Image.open(path) as image:
        return {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in image.convert("RGB").getcolors(2**24)}


def test_the_window_exports_and_copies_pictures(user, tmp_path):
    user.will("Export…", tmp_path / "slide")
    user.keys("Ctrl+E")
    assert LIGHT.path in colours(tmp_path / "slide.png")
    user.choose("copy_picture")
    assert QApplication.clipboard().image().width() == 1920


def test_a_hidden_answer_is_neither_previewed_nor_exported(user, tmp_path):
    def look(dialog):
        dialog.grab().save(str(tmp_path / "dialog.png"))
        assert not dialog.solution.isEnabled()
        assert dialog.format.findText("GIF of the search") == -1
        press_button(dialog, "Export…")

    user.given("S...E")
    user.solve()
    user.state.gate.hold()
    user.will(look, tmp_path / "slide.png")
    user.keys("Ctrl+E")
    assert LIGHT.path not in colours(tmp_path / "dialog.png") | colours(tmp_path / "slide.png")


def test_a_cancelled_gif_leaves_no_file(user, tmp_path, monkeypatch):
    def choose_gif(dialog):
        dialog.format.setCurrentText("GIF of the search")
        press_button(dialog, "Export…")

    user.given("S..E")
    user.solve()
    held = held_until_cancelled(user, ENCODERS[".gif"])
    monkeypatch.setitem(ENCODERS, ".gif", held)
    user.will(choose_gif, tmp_path / "film.gif")
    user.keys("Ctrl+E")
    assert held.was_stopped
    assert list(tmp_path.iterdir()) == []


def test_the_name_typed_decides_the_format(user, tmp_path):
    user.will("Export…", tmp_path / "a.svg", "Export…", tmp_path / "a.jpg", "OK")
    user.keys("Ctrl+E", "Ctrl+E")
    assert [path.name for path in tmp_path.iterdir()] == ["a.svg"]
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")
