"""The deck of steps as one web page."""

import json
import os
import re
import shutil
import subprocess

import pytest

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.progress import no_progress
from dungeon_studio.gui.features.export.deck import DeckStyle, deck
from dungeon_studio.gui.features.export.handout import WEB
from dungeon_studio.gui.features.export.web_page import web_page
from dungeon_studio.gui.state.scene import Display
from dungeon_studio.resources import FOLDER
from support.program import run
from support.user import press_button

SAMPLE = FOLDER / "examples" / "1-statement-sample.in"
BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
VISITOR = """<iframe width="390" height="700" src="steps.html"></iframe><script>onload = () => {
  const page = frames[0].document, seen = [], get = name => page.querySelector(name);
  const look = () => seen.push([get("main h2").textContent, get("input").max]);
  const press = key => page.dispatchEvent(new KeyboardEvent("keydown", {key}));
  look(); get("#next").click(); press("ArrowRight"); look(); press("ArrowLeft"); get("#back").click(); look();
  get("input").value = 10; get("input").oninput(); look();
  const fits = get("nav").getBoundingClientRect().bottom <= 700 && page.body.scrollWidth <= 390;
  seen.push([fits, get("main svg").clientWidth]);
  get("#play").click();
  setTimeout(() => {
    look(); get("select").value = 2; get("select").onchange(); look();
    document.body.textContent = JSON.stringify(seen);
  }, 3000);
};</script>"""


def test_the_window_writes_a_page_that_needs_nothing_else_and_keeps_its_title_as_text(user, tmp_path):
    def titled(dialog):
        dialog.title.setText("<script>$a & b")
        press_button(dialog, "Export…")

    user.will(titled, tmp_path / "steps")
    user.choose("export_web_page")
    page = (tmp_path / "steps.html").read_text(encoding="utf-8")
    assert "<title>&lt;script&gt;$a &amp; b</title>" in page and page.count("<script>") == 1
    assert not re.search(r'(src|href)="(?!data:|#)', page) and len(page) < 1e6
    *earlier, last = re.findall('(?s)<template data-dungeon="1">.*?</template>', page)
    assert "Escaped in 11" in last and not any("Escaped" in step or "E is found" in step for step in earlier)


def test_a_hundred_steps_of_3_by_7_by_7_take_under_five_megabytes(qapp):
    steps = deck({1: blank((3, 7, 7))}, WEB, Display(), DeckStyle(by_dequeue=True), no_progress)
    assert len(steps.pages) >= 99 and len(web_page(steps, no_progress)) < 5e6


@pytest.mark.skipif(BROWSER is None, reason="there is no Chromium")
def test_a_browser_turns_the_pages_inside_a_frame_of_a_phones_width(tmp_path):
    assert run("render", SAMPLE, "--steps", "--dungeon", "all", "-o", tmp_path / "steps.html").returncode == 0
    (tmp_path / "course.html").write_text(VISITOR)
    options = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    options += [
        "--allow-file-access-from-files",
        "--virtual-time-budget=9000",
        f"--user-data-dir={tmp_path}/p",
    ]
    options += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [BROWSER, *options, "--dump-dom", (tmp_path / "course.html").as_uri()]
    dump = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    assert json.loads(re.search("<body>(.*)</body>", dump)[1]) == [
        *(["Minute 0", "16"], ["Minute 2", "16"], ["Minute 0", "16"], ["Minute 10", "16"]),
        *([True, 390], ["Escaped in 11 minute(s).", "11"], ["Minute 0", "16"]),
    ]
