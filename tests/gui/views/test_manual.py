import re

from PySide6.QtCore import QPoint, QUrl

from dungeon_studio.gui.views.dialogs.manual import FIRST_PAGES, FOLDER, ManualDialog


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
    assert all((FOLDER / f"{name}.md").exists() for name in FIRST_PAGES)
    qtbot.addWidget(manual := ManualDialog(None))
    anchors, links = set(), set()
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        name, html = manual.browser.source().fileName(), manual.browser.toHtml()
        anchors |= {name, *(f"{name}#{anchor}" for anchor in re.findall('<a name="(.*?)"', html))}
        for link in re.findall('<a href="(?!https:)(.*?)"', html):
            links.add((name, name + link if link.startswith("#") else link))
    assert links and {(page, link) for page, link in links if link not in anchors} == set()
