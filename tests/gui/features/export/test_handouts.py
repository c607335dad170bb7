"""Worksheets, keys, decks and the guides in pictures, as their painters draw them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPainter, qGray
from PySide6.QtSvg import QSvgGenerator

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.progress import Cancelled, no_progress
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.gui.drawing import marks, queue
from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.features.export import worksheet_layout
from dungeon_studio.gui.features.export.deck import WHITE, DeckStyle, deck
from dungeon_studio.gui.features.export.handout import DPI, PAPERS, page_layout, pdf, printed_area
from dungeon_studio.gui.features.export.picture import Picture
from dungeon_studio.gui.features.export.worksheet import FOOTER_HEIGHT, HEADER_HEIGHT, worksheet
from dungeon_studio.gui.state.scene import Display, Scene
from support import drawn

pytestmark = pytest.mark.usefixtures("qapp")

FLOORS = drawn.dungeon("S.... .###. .##.. ###.# / ##### ##### ##.## ##... / ##### ##### #.### ####E")
TRAPPED = drawn.dungeon("S.#E")
CORRIDOR = drawn.dungeon("S" + "." * 36 + "E")  # 37 minutes


def texts(paint):
    """Each text that is painted, with its place."""
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        paint(painter)
    return [
        (text.text, group.get("transform"), text.get("x"), text.get("y"))
        for group in ElementTree.fromstring(buffer.data().data()).iterfind(".//{*}g")
        for text in group.findall("{*}text")
    ]


def words(paint):
    return [text for text, *_ in texts(paint)]


def page(handout, index):
    return lambda painter: handout.paint(painter, index)


def sheet(*dungeons, is_key=False):
    return worksheet(dict(enumerate(dungeons, 1)), "A4", Display(), no_progress, is_key=is_key)


def steps(dungeon, **style):
    handout = deck({1: dungeon}, "A4", Display(), DeckStyle(**style), no_progress)
    return [words(page(handout, index)) for index in range(len(handout.pages))]


sides = st.integers(1, 8) | st.integers(1, 90)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 9), sides, sides), min_size=1, max_size=7),
    st.sampled_from(list(PAPERS)),
)
def test_every_cell_is_on_one_page_once_and_large_enough_for_a_pencil(shapes, paper):
    body = printed_area(page_layout(paper, QPageLayout.Orientation.Portrait)).adjusted(
        0, HEADER_HEIGHT, 0, -FOOTER_HEIGHT
    )
    seen, order = [np.zeros(shape, int) for shape in shapes], []
    for blocks in worksheet_layout.lay_out(dict(enumerate(shapes)), body):
        assert blocks
        assert not any(one.area.intersects(other.area) for one, other in combinations(blocks, 2))
        for block in blocks:
            order.append(block.number)
            assert body.contains(block.area)
            assert block.tiling.cell / DPI * 25.4 >= 5
            for index, tile in enumerate(block.tiles):
                part = seen[block.number][tile.level][tile.cells.slices]
                part += 1
                corner, (height, width) = block.corner(index), np.multiply(part.shape, block.tiling.cell)
                assert block.area.contains(QRectF(corner.x(), corner.y(), width, height))
    assert all((counts == 1).all() for counts in seen)
    assert order == sorted(order)


def test_a_key_is_its_worksheet_with_the_answers():
    blank, key = sheet(FLOORS, TRAPPED), sheet(FLOORS, TRAPPED, is_key=True)
    assert len(blank.pages) == len(key.pages) == 1
    only_on_blank = {text for text, *_ in set(texts(page(blank, 0))) - set(texts(page(key, 0)))}
    assert only_on_blank == {"Name:", "stairs up", "stairs down"}  # on the key, the route takes all stairs
    answers = {"Escaped in 11 minute(s).", "Trapped!"}
    assert answers <= set(words(page(key, 0)))
    assert not answers & set(words(page(blank, 0)))
    assert {"Dungeon 1", "Dungeon 2", "Answer:", "Level 3", "5"} <= set(words(page(blank, 0)))


def test_a_level_too_large_for_a_page_goes_on_with_its_own_numbers():
    handout = sheet(*generate("snake", (1, 9, 61), 0))
    assert {"Level 1, part 2 of 2", *map(str, range(1, 62))} <= set(words(page(handout, 0)))


def test_walls_take_little_ink_and_survive_a_copier():
    def darkness(picture):
        image = sheet(drawn.dungeon(picture)).image(0, 2).convertToFormat(QImage.Format.Format_Grayscale8)
        return 1 - np.array(image.constBits()) / 255

    added = darkness(" ".join(["#" * 10] * 10)) - darkness(" ".join(["." * 10] * 10))
    wall_pixels = (10 * max(worksheet_layout.CELL_SIDES) * 2) ** 2
    assert added.sum() / wall_pixels < 0.25
    assert np.count_nonzero(added > 0.5) / wall_pixels > 0.05


@pytest.mark.parametrize("kind", ["worksheet", "sheet", "stack"])
def test_every_stair_is_marked_however_many_there_are(kind, monkeypatch):
    ways, draw = Counter(), marks.chevron._draw

    def counted(painter, side, colour, up):
        ways[up] += 1
        draw(painter, side, colour, up)

    monkeypatch.setattr(marks.chevron, "_draw", counted)
    dungeon = drawn.dungeon("..... ..... ..... / ..... ..... ....#")
    texts(page(sheet(dungeon), 0) if kind == "worksheet" else Picture(Scene(dungeon), LIGHT, kind).paint)
    assert ways == {True: 14, False: 14}


@pytest.mark.parametrize("view", ["sheet", "stack"])
def test_a_picture_has_the_same_rulers_with_and_without_the_solution(view):
    (dungeon,) = generate("random", (4, 7, 9), 1)
    bare, solved = (
        texts(Picture(Scene(dungeon, 0, each), LIGHT, view).paint) for each in (None, analyse(dungeon))
    )
    assert set(bare) < set(solved)
    assert set("123456789") <= {text for text, *_ in bare}


@pytest.mark.parametrize(("by_dequeue", "max_pages"), list(product([False, True], [100, 10])))
def test_a_deck_gives_nothing_away_before_the_search_finds_it(by_dequeue, max_pages):
    *early, found, answer = steps(CORRIDOR, by_dequeue=by_dequeue, max_pages=max_pages)
    assert len(early) + 2 == min(39, max_pages)
    assert any("sampled to 10 pages" in text for text in early[0]) == (max_pages == 10)
    sentences = [text for texts in early for text in texts if " " in text]
    assert not [text for text in sentences if "Escaped" in text or "found" in text or text == "Minute 37"]
    assert not [text for text in early[0] if " " in text and ("37" in text or "39" in text)]
    assert any(text.endswith("E is found.") for text in found)
    assert "Escaped in 37 minute(s)." in answer


@pytest.mark.parametrize("by_dequeue", [False, True])
def test_the_last_page_numbers_only_the_cells_that_the_search_reached(by_dequeue):
    display = Display(index_base=100, distances=True)  # so that no ruler has a small number
    handout = deck({1: drawn.dungeon("E.S......")}, "A4", display, DeckStyle(by_dequeue), no_progress)
    written = Counter(words(page(handout, len(handout.pages) - 1)))
    assert [written[minute] for minute in "1345"] == [2, 0, 0, 0]


def test_a_deck_tells_of_a_trap_only_at_the_end():
    pages = steps(TRAPPED)
    assert ["rapped" in " ".join(texts) for texts in pages] == [False, True, True]
    assert ["wall to dig" in texts for texts in pages] == [False, False, True]


@pytest.mark.parametrize("distances", [False, True])
def test_a_frame_of_a_film_gives_nothing_away(distances):
    analysis = analyse(drawn.dungeon("S.... ####. ..... .#### ....E"))
    scene = Scene(analysis.dungeon, 0, analysis, Timeline(analysis).moment(3), Display(distances=distances))
    shown = words(Picture(scene, LIGHT, "sheet").paint)
    assert "Minute 3" in shown
    assert not [text for text in shown if "16" in text]
    assert "Escaped in 16 minute(s)." in words(Picture(replace(scene, moment=None), LIGHT, "sheet").paint)


def test_a_dequeue_has_its_sentence_and_its_queue_with_the_same_minutes_on_the_grid():
    before, after = steps(FLOORS, by_dequeue=True)[:2]
    assert "Take (1, 1, 1) from the queue." in after
    assert [text for text in after if text.startswith("(")] == ["(1,2,1)", "(1,1,2)", "(1,1,1)"]
    added = Counter(after) - Counter(before)
    assert (added["1 min"], added["1"], added["2"]) == (2, 2 + 1, 0)  # one is the legend's sample


@pytest.mark.parametrize("width", [500, 1000, 4000])
def test_both_ends_of_a_long_queue_are_in_sight(width):
    timeline = Timeline(analyse(drawn.dungeon(" ".join(["S" + "." * 39, *["." * 40] * 38, "." * 39 + "E"]))))
    long = queue.queue_at(timeline, timeline.moment(39))  # the diagonal
    shown = words(lambda painter: queue.paint_queue(painter, long, LIGHT, QRectF(0, 0, width, 80), 15, 1))
    cells = [text for text in shown if text.startswith("(")]
    assert (cells[0], shown.count("39 min")) == ("(1,40,1)", len(cells))
    assert cells[-1] == "(1,1,40)" or width < 600
    assert {"Minute 39: 40 cells", "Minute 40: 0 cells", f"{40 - len(cells)} more"} <= set(shown)


def test_in_grey_a_decks_frontier_is_nearer_to_the_floor_than_to_a_wall():
    wall, frontier, visited, floor = (
        qGray(QColor(getattr(WHITE, name)).rgb()) for name in ("wall", "frontier", "visited", "floor")
    )
    assert frontier - wall > floor - frontier
    assert visited - frontier > 40


def test_a_pdf_reports_each_page_and_can_be_cancelled():
    reports = []

    def progress(fraction):
        reports.append(fraction)
        if fraction >= 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        pdf(deck({1: CORRIDOR}, "A4", Display(), DeckStyle(max_pages=4), no_progress), progress)
    assert reports == [0, 0.25, 0.5]


def test_a_long_title_is_printed_whole():
    title = "Year 11 Computer Science, Homework 4: breadth-first search in three dimensions (due on Friday)"
    assert title in " ".join(" ".join(words(page(replace(sheet(FLOORS), title=title), 0))).split())
