import pytest

from dungeon_studio.core import Dungeon, load
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.generators.pitfalls import left_over_run, missing_pitfalls, pitfalls
from dungeon_studio.core.limits import MAX_SIDE
from dungeon_studio.core.mistakes.strength import Location, strength
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.tester import runner
from dungeon_studio.core.tester.compare import Verdict
from support.data import DATA
from support.drawn import dungeon
from support.solutions import STUDENTS, WITH_MISTAKE, needs_c, report_on, trial_of

PITFALLS = pitfalls()
SAMPLE = load(DATA / "read" / "sample.in")


def by_name(files):
    return {mistake.name: place for mistake, place in strength(files).items()}


def first_failed(name, dungeons):
    difference = trial_of(name, dungeons).difference
    return difference and Location(0, difference.index)


@pytest.mark.parametrize("dungeons", [SAMPLE, PITFALLS], ids=["sample", "pitfalls"])
def test_strength_agrees_with_running_the_programs(dungeons, monkeypatch):
    monkeypatch.setattr(runner, "MAX_MEMORY", 80 * 2**20)  # so that no clock has to stop late marking
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")  # so that a program that is stopped shows how far it got
    for name, location in by_name([dungeons]).items():
        up_to_there = dungeons[: location.dungeon + 1] if location else dungeons
        assert first_failed(WITH_MISTAKE[name], up_to_there) == location, name


def test_the_pitfalls_expose_all_and_the_sample_does_not():
    assert all(strength([PITFALLS]).values())
    assert by_name([SAMPLE])["stack"] is None


@pytest.mark.parametrize("dungeons", [[], SAMPLE, PITFALLS[::2], left_over_run()[::-1]])
def test_the_missing_pitfalls_close_the_gaps_and_are_added_once(dungeons):
    whole = dungeons + missing_pitfalls([dungeons])
    assert all(strength([whole]).values()) and set(whole) >= set(PITFALLS)
    assert missing_pitfalls([whole]) == [] and {each for each in whole if whole.count(each) > 1} <= set(
        left_over_run()
    )


@needs_c
@pytest.mark.parametrize("name", ["never-trapped", "stale-answer"])
def test_a_students_program_that_passes_ten_mazes_fails_with_the_pitfalls_for_its_mistake(name):
    mazes, source = generate("maze", (3, 5, 5), 1, count=10), STUDENTS / f"{name}.c"
    assert report_on(source, mazes).verdict is Verdict.ACCEPTED
    assert report_on(source, mazes + missing_pitfalls([mazes])).verdict is Verdict.WRONG_ANSWER


@pytest.mark.parametrize("first", range(3))
def test_any_three_in_a_row_of_the_left_over_run_expose_what_no_single_dungeon_does(first):
    alone = by_name([[each] for each in PITFALLS if each.size <= 100])
    run = by_name([left_over_run()[first : first + 3]])
    need_two = {name for name in alone if run[name] and not alone[name]}
    assert need_two == {
        *("stale-marks", "stale-grid", "stale-unvisited", "stale-queue", "queue-overrun", "stale-answer"),
        *("queue-overrun-until-taken", "first-only", "stop-when-trapped", "stop-when-escaped"),
    }


def test_the_answer_is_left_over_only_from_an_escape_to_a_trapped_dungeon():
    escape, trapped = dungeon("SE"), dungeon("S#E")
    assert by_name([[escape, escape]])["never-trapped"] is None
    assert by_name([[trapped, escape], [trapped]])["stale-answer"] is None
    assert by_name([[trapped, escape, trapped]])["stale-answer"] == Location(0, 2)


def test_a_dungeon_with_the_longest_side_is_rated():
    longest = dungeon("S#" + "." * (MAX_SIDE - 3) + "E")
    assert by_name([[longest]])["outside-south"] == Location(0, 0)


def test_state_is_left_over_within_a_file_but_not_between_files():
    tiny = dungeon("SE")
    assert by_name([[tiny], [tiny]])["stale-marks"] is None
    assert by_name([[tiny], [tiny, tiny]])["stale-marks"] == Location(1, 1)


def test_unfinished_and_huge_dungeons_are_passed_over_but_keep_their_numbers():
    skipped = [Dungeon.from_walls([[[0, 0]]]), *generate("snake", (1, 400, 400), 1)]
    assert by_name([[*skipped, dungeon("SE")]])["counting-cells"] == Location(0, 2)


def test_progress_rises_and_can_cancel():
    told = []
    strength([SAMPLE, SAMPLE], told.append)
    assert told == sorted(told)
    assert told[0] == 0 and 0.9 < told[-1] <= 1

    def cancel(fraction):
        if fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        strength([SAMPLE], cancel)
