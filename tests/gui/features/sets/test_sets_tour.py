"""All text of sets is marked for translation. The fixture `tour` checks what each test shows."""

from dungeon_studio.core.testsets.checking import Cure
from dungeon_studio.gui.features.sets.feature import Sets
from support.tour import ESCAPE


def look_once_rated(tour):
    tour.user.until(lambda: tour.user.feature(Sets).strength.report)
    tour.look()


def test_a_folder_with_faults(tour):
    tour.open("")
    look_once_rated(tour)
    for cure in Cure:
        tour.user.feature(Sets).panel.faults.cure_wanted.emit(cure)
    tour.choose("add_blank_test", "add_test_copies", "save_set_as_zip", "close_check")


def test_the_check_of_an_unfinished_dungeon(tour):
    tour.user.given("...", ESCAPE)
    tour.choose("check", "export_tests")
    look_once_rated(tour)
