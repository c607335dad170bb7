from dataclasses import replace

from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.core.mistakes.pseudocode import EACH_MOVE
from dungeon_studio.core.mistakes.table import MISTAKES
from support.drawn import dungeon


def test_the_pseudocode_names_the_order_that_each_search_really_has():
    (stack,) = (each for each in MISTAKES if each.name == "stack")
    backwards = replace(stack, search=replace(stack.search, moves=stack.search.moves[::-1]))
    sides = Comparison(backwards, dungeon("S.E")).sides(0)
    assert [side.pseudocode.shown_lines()[EACH_MOVE].text for side in sides] == [
        "for north, south, east, west, up, down:",
        "for down, up, west, east, south, north:",
    ]
