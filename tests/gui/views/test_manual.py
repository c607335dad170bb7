import re
import shutil
from pathlib import Path

from PySide6.QtCore import QPoint, QUrl

from dungeon_studio.gui.views.dialogs.manual import FOLDER, PAGES, ManualDialog
from support.program import run


def test_help_opens_one_manual_whose_links_lead_to_their_headings(user):
    user.choose("manual")
    user.choose("manual")
    (manual,) = user.window.findChildren(ManualDialog)
    assert manual.width() <= 1024 and manual.height() <= 576
    assert manual.browser.toPlainText().startswith("The editor")
    manual.browser.setSource(QUrl("file-format.md#what-is-refused"))
    assert manual.contents.currentItem().text() == "The file format"
    assert manual.browser.cursorForPosition(QPoint(30, 8)).block().text() == "What is refused"
    manual.contents.setCurrentRow(0)
    assert manual.browser.toPlainText().startswith("The editor")
    manual.close()


def test_every_link_between_pages_has_its_target(qtbot):
    assert {page.stem for page in FOLDER.glob("*.md")} - set(PAGES) == {
        "architecture",
        "development",
        "performance",
    }
    qtbot.addWidget(manual := ManualDialog(None))
    anchors, links = set(), set()
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        name, html = manual.browser.source().fileName(), manual.browser.toHtml()
        anchors |= {name, *(f"{name}#{anchor}" for anchor in re.findall('<a name="(.*?)"', html))}
        for link in re.findall('<a href="(?!https:)(.*?)"', html):
            links.add((name, name + link if link.startswith("#") else link))
    assert links and {(page, link) for page, link in links if link not in anchors} == set()


ROOT = Path(__file__).parents[3]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in [*FOLDER.glob("*.md"), ROOT / "README.md"])


def menu_paths(menu, above=""):
    for action in menu.actions():
        path = above + action.text().replace("&", "").removesuffix("…")
        yield from menu_paths(action.menu(), f"{path} ▸ ") if action.menu() else [path]
        yield from [path] * bool(above and action.menu())


def test_every_menu_path_in_the_manual_is_in_the_menus(user):
    paths = tuple(path for path in menu_paths(user.window.menuBar()) if not path.endswith("▸ "))
    named = re.findall(
        r"(?=\b((?:File|Edit|Draw|Dungeon|Level|View|Solve|Test|Help) ▸ .{1,90}))", " ".join(TEXT.split())
    )
    assert len(named) > 25 and [each for each in named if not each.startswith(paths)] == []


def test_every_example_of_a_command_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "resources" / "examples", "resources/examples")
    for name in "dungeons.in", "tests.in", "lesson.in":
        shutil.copy("resources/examples/1-statement-sample.in", name)
    examples = re.findall(r"(?m)(?:^(?:\$ )?|^ +`)dungeon-studio ([a-z]+ [^\n`\[]*)(?:`\.)?$", TEXT)
    examples = [each.replace(" > ", " -o ").split() for each in examples if not each.startswith("judge")]
    assert len(examples) > 10 and [each for each in examples if run(*each).returncode] == []
