"""All text of a comparison is marked for translation. The fixture `tour` checks what each test shows."""

from support.tour import ESCAPE


def test_two_searches_side_by_side(tour):
    tour.user.given(ESCAPE)
    tour.choose("wrong_search")
    assert tour.has_painted("Cells join and leave here")
