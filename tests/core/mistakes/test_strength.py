import pytest

from dungeon_studio.core import Dungeon, load
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.mistakes.strength import Place, pitfalls_for, strength
from dungeon_studio.core.mistakes.table import MISTAKES
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.tester import runner
from support.data import DATA
from support.drawn import dungeon
from support.solutions import WITH_MISTAKE, trial_of

PITFALLS = [pitfall.dungeon for pitfall in pitfalls()]
SAMPLE = load(DATA / "read" / "sample.in")


def by_name(files):
    return {mistake.name: place for mistake, place in strength(files).items()}


def first_failed(name, dungeons):
    difference = trial_of(name, dungeons).difference
    return difference and Place(0, difference.index)


@pytest.mark.parametrize("dungeons", [SAMPLE, PITFALLS], ids=["sample", "pitfalls"])
def test_strength_agrees_with_running_the_programs(dungeons, monkeypatch):
    monkeypatch.setattr(runner, "MAX_MEMORY", 80 * 2**20)  # so that no clock has to stop late marking
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")  # so that a program that is stopped shows how far it got
    assert by_name([dungeons]) == {name: first_failed(each, dungeons) for name, each in WITH_MISTAKE.items()}


def test_the_pitfalls_expose_all_and_the_sample_does_not():
    assert all(strength([PITFALLS]).values())
    assert by_name([SAMPLE])["stack"] is None


@pytest.mark.parametrize("dungeons", [[], SAMPLE, generate("maze", (3, 5, 5), 1, count=3)])
def test_the_pitfalls_for_what_slips_through_close_the_gaps(dungeons):
    added = pitfalls_for(mistake for mistake, place in strength([dungeons]).items() if place is None)
    assert all(strength([dungeons + added]).values())
    assert len(added) < len(PITFALLS) * 2 / 3


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.name)
def test_the_pitfalls_for_one_mistake_expose_it(mistake):
    assert strength([pitfalls_for([mistake])])[mistake]


def test_state_is_left_over_within_a_file_but_not_between_files():
    tiny = dungeon("SE")
    assert by_name([[tiny], [tiny]])["stale-marks"] is None
    assert by_name([[tiny], [tiny, tiny]])["stale-marks"] == Place(1, 1)


def test_unfinished_and_huge_dungeons_are_passed_over_but_keep_their_numbers():
    skipped = [Dungeon.from_walls([[[0, 0]]]), *generate("snake", (1, 400, 400), 1)]
    assert by_name([[*skipped, dungeon("SE")]])["counting-cells"] == Place(0, 2)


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
