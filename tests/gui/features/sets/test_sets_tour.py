"""All text of sets is marked for translation. The fixture `tour` checks what each test shows."""

from support.tour import ESCAPE


def test_a_folder_with_faults(tour):
    tour.open("")
    tour.user.until(lambda: not tour.user.state.open_set.is_checking)
    tour.look()
    tour.user.actions.by_name["check"].trigger()
    tour.wait_for_jobs()
    tour.choose("close_set")


def test_the_check_of_an_unfinished_dungeon(tour):
    tour.user.given("...", ESCAPE)
    tour.choose("check")
