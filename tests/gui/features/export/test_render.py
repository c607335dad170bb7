import os
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from dungeon_studio.core import dumps
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.features.export import picture as export
from support.pdf import page_sizes
from support.program import run

TEXT = b"2 1 3\nS.#\n\n#.E\n\n1 1 2\nS.\n\n0 0 0\n"


def render(path, *options, text=TEXT, **environment):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    return run("render", "-o", path, *options, input=text, env=bare | environment)


def colours(path):
    with Image.open(path) as image:
        return {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in image.convert("RGB").getcolors(2**24)}


@pytest.mark.parametrize("view", ["sheet", "stack"])
def test_a_png_fits_a_slide_and_has_the_solution_unless_told_not_to(tmp_path, view):
    assert render(tmp_path / "a.png", "--view", view).returncode == 0
    assert render(tmp_path / "b.png", "--view", view, "--no-solution").returncode == 0
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (1920, 1080)
    assert LIGHT.path in colours(tmp_path / "a.png") - colours(tmp_path / "b.png")


@pytest.mark.parametrize("view", ["sheet", "stack"])
def test_an_svg_is_made_of_shapes(tmp_path, view):
    render(tmp_path / "a.svg", "--view", view, text=dumps(generate("maze", (3, 99, 99), 1)).encode())
    tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(tmp_path / "a.svg").iter()}
    assert {"path", "text"} <= tags
    assert "image" not in tags
    families = {element.get("font-family") for element in ElementTree.parse(tmp_path / "a.svg").iter()}
    assert {family.rpartition(", ")[2] for family in families - {None}} == {"sans-serif"}


@pytest.mark.parametrize(
    ("options", "locale", "pages", "size"),
    [
        (["--dungeon", "all", "--no-solution"], "de_DE.UTF-8", 1, (595, 842)),
        ([], "en_US.UTF-8", 1, (612, 792)),
        (["--steps"], "C", 5, (842, 595)),
        (["--steps", "--view", "stack", "--theme", "dark", "--distances"], "fr_CA.UTF-8", 5, (792, 612)),
    ],
)
def test_a_pdf_has_shapes_and_text_on_the_paper_of_the_locale(tmp_path, options, locale, pages, size):
    assert render(tmp_path / "a.pdf", *options, LC_ALL=locale).returncode == 0
    data = (tmp_path / "a.pdf").read_bytes()
    assert page_sizes(data) == [size] * pages
    assert b"/ToUnicode" in data
    assert b"/Subtype /Image" not in data


def test_too_many_pages_are_refused(tmp_path):
    done = render(tmp_path / "a.pdf", "--dungeon", "all", text=b"1 1 2\nSE\n" * 20_000 + b"0 0 0\n")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert b"more than 1,000 pages" in done.stderr


def test_a_gif_has_a_frame_for_each_minute_or_a_bounded_number(tmp_path):
    render(tmp_path / "short.gif")
    render(
        tmp_path / "long.gif", "--pixels", "320x200", text=dumps(generate("snake", (1, 41, 41), 0)).encode()
    )
    with Image.open(tmp_path / "short.gif") as short, Image.open(tmp_path / "long.gif") as long:
        assert short.n_frames == 3 * 4 + 1
        assert export.SPREAD_FRAMES <= long.n_frames <= export.SPREAD_FRAMES + 2 * export.PATH_FRAMES + 1


def test_a_gifs_last_frame_colours_no_cell_that_the_search_did_not_reach(tmp_path):
    render(tmp_path / "a.gif", "--distances", "--pixels", "480x270", text=b"1 1 9\nES.......\n")
    with Image.open(tmp_path / "a.gif") as film:
        first = film.convert("RGB").getpixel((395, 130))
        film.seek(film.n_frames - 1)
        assert min(*first, *film.convert("RGB").getpixel((395, 130))) > 248  # the floor of a far cell


def test_a_gif_loops_and_its_changes_add_up_to_the_still_picture(tmp_path):
    text = dumps(generate("maze", (3, 7, 7), 1)).encode()
    for name in "a.gif", "a.png":
        render(tmp_path / name, "--pixels", "480x270", text=text)
    with Image.open(tmp_path / "a.gif") as film, Image.open(tmp_path / "a.png") as still:
        assert (film.info["loop"], film.info["duration"]) == (0, export.SPREAD_MS)
        film.seek(film.n_frames - 1)
        assert film.info["duration"] == export.LAST_MS
        assert abs(np.array(film.convert("RGB"), int) - np.array(still)).max() < 64  # it has fewer colours


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.jpg", [], "must end in"),
        ("a.png", ["--dungeon", "3"], "it has 2 dungeons"),
        ("a.png", ["--dungeon", "2"], "<stdin>:6:1: dungeon 2 has no exit"),
        ("a.gif", ["--no-solution"], "GIF"),
        ("a.png", ["--pixels", "9x9"], "two sides"),
        ("none/a.png", [], "cannot write"),
        ("a.png", ["--steps"], "--steps needs pages"),
        ("a.svg", ["--dungeon", "all"], "--dungeon all needs pages"),
        ("a.pdf", ["--dungeon", "some"], "a number or all"),
        ("a.pdf", ["--dungeon", "all"], "<stdin>:6:1: dungeon 2 has no exit"),
        ("a.pdf", ["--steps", "--no-solution"], "--steps shows the search"),
        ("a.pdf", ["--pixels", "300x300"], "size of its paper"),
        ("a.pdf", ["--view", "stack"], "need --steps"),
    ],
)
def test_render_names_what_is_wrong(tmp_path, name, options, cause):
    done = render(tmp_path / name, *options)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in done.stderr.decode()
