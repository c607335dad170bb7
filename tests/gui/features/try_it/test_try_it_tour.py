"""All text of Try It Yourself is marked for translation. The fixture `tour` checks what each test shows."""


def test_both_exercises(tour):
    tour.user.given("S. .. / #. #E")
    tour.choose(
        "try_it", "try_north", "try_up", "try_south", "try_east", "try_north", "try_down", "try_south"
    )
    tour.choose("try_again", "try_trapped", "try_be_the_search", "try_trapped")
    for cell in (0, 0), (1, 1), (0, 1):
        tour.user.click(cell)
        tour.look()
    assert tour.has_painted("guessed right")
    tour.choose("try_show_me", "try_leave")
