"""All text of a presentation is marked for translation. The fixture `tour` checks what each test shows."""


def test_playback_by_minutes_and_by_cells(tour):
    for name in "present", "by_dequeue":
        tour.choose(name)
        tour.play()
    tour.choose("present")
