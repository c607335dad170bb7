"""Finds what a program's wrong answers have in common: how they are wrong, and on which dungeons."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.mistakes.models import Answer, BadLine, NoAnswer
from dungeon_studio.core.mistakes.search import Search
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.solution import solve, start_and_exit
from dungeon_studio.core.tester.hints.movement import EDGE_NAMES, direction, is_at_edge
from dungeon_studio.core.tester.program_map import ProgramMap
from dungeon_studio.core.translation import tr, tr_as, tr_later

MAX_CONDITIONS = 2
MAX_CHANCE = 1e-4
"""A condition is told only if all the failures would meet it by luck less often than this."""

AXIS = tr_later("level"), tr_later("row"), tr_later("column")
AXES = tr_later("levels"), tr_later("rows"), tr_later("columns")


def _corridor(along: int, one: int, other: int) -> Dungeon:
    """A corridor along one axis of a solid cube, at these numbers on the two others."""
    cells, walls = np.array([np.insert([one, other], along, at) for at in (1, 2, 3)]), solid((5, 5, 5))
    walls[tuple(cells.T)] = False
    return Dungeon.from_walls(walls, cells[0], cells[-1])


CORRIDORS = {place: _corridor(*place) for place in product(range(3), (1, 3), (1, 3))}
"""The dungeons whose answers tell whether a program takes one index for another."""


def mixed_indices_hint(failed: list[Dungeon]) -> Iterator[str]:
    """Yield a hint if corridors fail only off the diagonal, where two of a cell's three numbers differ."""
    for along in range(3):
        wrong = {place[1:] for place, each in CORRIDORS.items() if place[0] == along and each in failed}
        if wrong == {(1, 3), (3, 1)}:
            axis, other = (tr(name) for index, name in enumerate(AXIS) if index != along)
            yield tr(
                "A corridor passes where its {axis} and its {other} have the same number, and fails where "
                "they differ, as when one index is written for the other.",
                axis=axis,
                other=other,
            )


def symptom_hint(failures: list[tuple[Answer, int | None]]) -> Iterator[str]:
    """Yield a hint if these pairs of a stated and an expected answer are all wrong in one way."""
    kinds = {_kind(*pair) for pair in failures}
    for allowed, sentence in (
        ({"silent"}, tr_later("The program leaves some dungeons without an answer.")),
        ({"trapped"}, tr_later("Where the program is wrong, it prints Trapped! though there is a route.")),
        ({"escaped"}, tr_later("Where the program is wrong, it reaches a cell that S cannot reach.")),
        (
            {"high"},
            tr_later("The program finds E whenever it can be reached, but some answers are too high."),
        ),
        ({"low"}, tr_later("The program finds E whenever it can be reached, but some answers are too low.")),
        ({"trapped", "high"}, tr_later("The program misses some open ways: it goes round, or is trapped.")),
        ({"escaped", "low"}, tr_later("The program takes ways that are not there.")),
    ):
        if kinds <= allowed:
            yield tr(sentence)
            return


def _kind(stated: Answer, expected: int | None) -> str:
    if isinstance(stated, NoAnswer | BadLine):
        return "crash" if stated is NoAnswer.CRASH else "silent"
    if stated is None or expected is None:
        return "trapped" if stated is None else "escaped"
    return "high" if stated > expected else "low"


def condition_hint(tried: list[Dungeon], failed: list[Dungeon]) -> Iterator[str]:
    """Yield a hint with the conditions that all the failed dungeons meet, the narrowest first."""
    facts = {each: [words for words, is_met in _conditions(each) if is_met] for each in tried}
    shared = [words for words in facts[failed[0]] if all(words in facts[each] for each in failed)]
    told, meeting, drawings = list[str](), tried, len({each.walls.tobytes() for each in failed})
    while shared and len(told) < MAX_CONDITIONS:
        narrowed = {words: [each for each in meeting if words in facts[each]] for words in shared}
        words = min(narrowed, key=lambda each: len(narrowed[each]))
        if (len(narrowed[words]) / len(meeting)) ** drawings >= MAX_CHANCE:
            break
        told.append(words)
        meeting = narrowed[words]
    if told:
        sentence = tr_later(
            "Of {count} small dungeons, it fails only when {condition}, though not every time."
        )
        if len(meeting) == len(failed):
            sentence = tr_later("Of {count} small dungeons, it fails exactly when {condition}.")
        yield tr(sentence, count=len(tried), condition=tr_as("between conditions", ", and ").join(told))


def origin_hint(seen: ProgramMap) -> Iterator[str]:
    """Yield a hint if a map that is wrong would be right with S on another cell."""
    for cell in seen.stated if seen.wrong else ():
        truth = search(seen.dungeon, cell, None)
        if truth.last_minute > 1 and all(
            said == truth.distance(each) for each, said in seen.stated.items() if each != cell
        ):
            offset = tuple(np.subtract(cell, seen.truth.cell(0)).tolist())
            yield tr(
                "On its map, the program does not start from S, but from here: {direction}.",
                direction=direction(offset),
            )


def _conditions(dungeon: Dungeon) -> Iterator[tuple[str, bool]]:
    """Yield the words of each condition, and whether this dungeon meets it."""
    (start, exit), shape = start_and_exit(dungeon), dungeon.shape
    minutes, axis, axes = solve(dungeon).minutes, list(map(tr, AXIS)), list(map(tr, AXES))
    yield tr("there is no route"), minutes is None
    yield tr("the route takes more than a minute"), (minutes or 0) > 1
    yield tr("there are walls"), bool(dungeon.walls.any())
    yield tr("E can be entered from several cells"), _open_neighbours(dungeon, exit) > 1
    yield tr("E is in the row of S"), start[:2] == exit[:2]
    for one in range(3):
        yield tr("there is only one {axis}", axis=axis[one]), shape[one] == 1
        yield tr("S and E differ in their {axis}", axis=axis[one]), start[one] != exit[one]
    for one, other in permutations(range(3), 2):
        words = tr("there are more {axes} than {others}", axes=axes[one], others=axes[other])
        yield words, shape[one] > shape[other]
    for one, other in combinations(range(3), 2):
        words = tr("there are several {axes} and several {others}", axes=axes[one], others=axes[other])
        yield words, min(shape[one], shape[other]) > 1
        words = tr("the numbers of {axes} and {others} differ", axes=axes[one], others=axes[other])
        yield words, shape[one] != shape[other]
    for marker, cell in ("S", start), ("E", exit):
        for edge, name in EDGE_NAMES.items():
            is_there = is_at_edge(dungeon, cell, edge)
            yield tr("{marker} is in {edge}", marker=marker, edge=tr(name)), is_there
            yield tr("{marker} is not in {edge}", marker=marker, edge=tr(name)), not is_there
        for one, other in combinations(range(3), 2):
            names = {"marker": marker, "axis": axis[one], "other": axis[other]}
            words = tr("the {axis} and the {other} of {marker} have different numbers", **names)
            yield words, cell[one] != cell[other]


def _open_neighbours(dungeon: Dungeon, cell: Cell) -> int:
    around = Search().neighbours(cell, dungeon.shape)
    return sum(inside(near, dungeon.shape) and not dungeon.walls[near] for near in around)
