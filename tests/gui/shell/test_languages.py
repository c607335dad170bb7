"""The window in other languages."""

import os
import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QToolButton

from dungeon_studio.core import FormatError, load
from dungeon_studio.core.translation import LANGUAGES, without_mnemonic
from dungeon_studio.gui.shell.language import SYSTEM, wanted_language
from support.exporting import as_answers
from support.program import run

CHINESE, JAPANESE, KOREAN = LANGUAGES[1:4]
each_translation = pytest.mark.parametrize("language", LANGUAGES[1:], ids=lambda language: language.code)
pytestmark = pytest.mark.usefixtures("english_afterwards")


def language_entries(user):
    (menu,) = [
        each for each in user.window.findChildren(QMenu) if "Language" in each.title().replace("&", "")
    ]
    menu.aboutToShow.emit()
    return {without_mnemonic(action.text()): action for action in menu.actions()}


@each_translation
def test_keys_stay_and_mnemonics_show_only_in_menus(launch, speak, language):
    def keys(user):
        return {name: action.shortcuts() for name, action in user.actions.by_name.items()}

    english = keys(launch())
    speak(language)
    user = launch()
    user.choose("clear_level")
    assert keys(user) == english
    assert re.fullmatch(r"[^ -~]+\(&F\)", user.window.menuBar().actions()[0].text())
    for menu in [user.window.menuBar(), *user.window.findChildren(QMenu)]:
        letters = re.findall("&(.)", "".join(action.text() for action in menu.actions()).upper())
        assert len(letters) == len(set(letters)), letters
    for button in user.window.findChildren(QToolButton):
        assert not re.search(r"&|\w\(\w\)", button.text() + button.toolTip() + button.accessibleName())


@each_translation
def test_qts_own_buttons_and_the_font_follow(launch, speak, language):
    speak(language)
    user = launch()
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert without_mnemonic(box.buttons()[0].text()) == language.catalogue().gettext("Cancel") != "Cancel"
    if installed := [family for family in language.fonts if QFontDatabase.hasFamily(family)]:
        assert user.window.menuBar().font().family() == installed[0]


def test_answers_and_files_stay_english(launch, speak, tmp_path):
    speak(CHINESE)
    user = launch()
    user.given("S.E", "S#E")
    user.solve()
    assert user.verdict == "Escaped in 2 minute(s)."
    user.will(tmp_path / "1.in", as_answers, tmp_path / "1.out")
    user.choose("save")
    user.choose("export_text")
    assert (tmp_path / "1.in").read_text() == "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n"
    assert (tmp_path / "1.out").read_text() == "Escaped in 2 minute(s).\nTrapped!\n"


def test_errors_of_the_reader_and_of_the_system_are_translated(launch, speak, tmp_path, replies):
    speak(CHINESE)
    (tmp_path / "short.in").write_text("1 2 2\nS.\nE\n\n0 0 0\n")
    replies.pending.append("确定")
    launch(tmp_path / "absent.in")
    assert "没有该文件或目录。" in replies.seen[0]
    with pytest.raises(FormatError, match="第 1 层第 2 行应有 2 格，实际有 1 格"):
        load(tmp_path / "short.in")


@pytest.mark.parametrize(
    ("setting", "system", "code"),
    [
        (SYSTEM, "zh_CN", "zh_CN"),
        (SYSTEM, "zh_SG", "zh_CN"),
        (SYSTEM, "ja_JP", "ja"),
        (SYSTEM, "ko_KR", "ko"),
        (SYSTEM, "en_GB", "en"),
        (SYSTEM, "de_DE", "en"),
        (SYSTEM, "C", "en"),
        ("en", "zh_CN", "en"),
        ("ko", "ja_JP", "ko"),
        ("damaged", "ja_JP", "ja"),
    ],
)
def test_the_choice_comes_before_the_system(monkeypatch, setting, system, code):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert wanted_language(setting).code == code


def test_a_choice_is_promised_in_its_language_and_holds_at_the_next_start(launch, speak):
    speak(KOREAN)
    user = launch()
    language_entries(user)["日本語"].trigger()
    assert user.notice == "Dungeon Studio は次回の起動から日本語になります。"
    user = launch()
    entries = language_entries(user)
    assert user.window.windowTitle().startswith("無題")
    assert [name for name, action in entries.items() if action.isChecked()] == ["日本語"]
    entries["システムに合わせる"].trigger()
    assert launch().window.windowTitle().startswith("제목 없음")


def test_without_a_font_the_window_is_english_and_says_why(launch, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, code: code < 0x3000)
    monkeypatch.setenv("LANGUAGE", "ja")
    user = launch()
    assert user.window.windowTitle().startswith("Untitled")
    assert "no font for Japanese" in user.notice
    assert not language_entries(user)["Japanese (no font)"].isEnabled()


def test_commands_stay_english(tmp_path):
    def outputs(**environment):
        results = [run(*command, cwd=tmp_path, env=os.environ | environment) for command in commands]
        return [(each.stdout, each.stderr) for each in results], (tmp_path / "1.svg").read_bytes()

    (tmp_path / "1.in").write_text("1 1 3\nS.E\n")
    commands = ["check", "1.in"], ["render", "1.in", "-o", "1.svg"], ["render", "1.in", "-o", "1.in/1.png"]
    assert outputs(LANGUAGE="zh_CN") == outputs()
