"""All text of exports is marked for translation. The fixture `tour` checks what each test shows."""

from support.tour import ESCAPE


def test_handouts(tour):
    tour.user.given(ESCAPE)
    tour.choose("solve", "export_pdf")
    assert tour.has_painted("A card shows a cell’s minutes from S, and its (level, row, column).")


def test_a_handout_of_an_unfinished_dungeon(tour):
    tour.user.given("...", ESCAPE)
    tour.choose("export_pdf")
