import numpy as np
import pytest

from dungeon_studio.core import Dungeon, dumps, loads
from dungeon_studio.core.text.writer import encode, fits
from support.data import DATA


def test_the_sample_comes_back_byte_for_byte():
    data = (DATA / "read/sample.in").read_bytes()
    assert dumps(loads(data)).encode() == data


def test_no_dungeons_is_only_the_terminator():
    assert dumps([]) == "0 0 0\n"


def test_dumps_takes_an_iterator():
    assert dumps(iter(loads("1 1 2 ES"))) == "1 1 2\nES\n\n0 0 0\n"


def test_large_dungeons_are_written_with_progress():
    walls = np.random.default_rng(1).random((10, 500, 500)) < 0.5
    dungeon, fractions = Dungeon.from_walls(walls, (9, 499, 499), (4, 0, 0)), []
    assert loads(b"".join(encode([dungeon] * 2, "\r\n", fractions.append))) == [dungeon] * 2
    assert fractions == [0, 0.5]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("shape", [(1, 1, 1), (4096, 1, 1), (1, 4096, 1), (3, 4, 5)])
def test_whether_a_file_fits_is_right_to_the_byte(shape, newline):
    dungeons = [Dungeon.from_walls(np.ones(shape))] * 3
    size = len(b"".join(encode(dungeons, newline)))
    assert [fits(dungeons, newline, most) for most in (size - 1, size, 9 * size)] == [False, True, True]
