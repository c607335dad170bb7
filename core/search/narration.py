"""A search in words. `base` is the number that people see for the first level, row and column."""

import numpy as np

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase, Timeline
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.translation import tr, tr_count, tr_list

MAX_LEVELS_NAMED = 4


def cell_text(cell: Cell, base: int) -> str:
    return "({}, {}, {})".format(*(at + base for at in cell))


def summary(analysis: Analysis) -> str:
    """How far S reaches and, if it is trapped, what would let it out."""
    cells = len(analysis.search.order)
    if analysis.trap is None:  # so there are at least two cells
        return tr("S reaches {cells:,} cells, and E is among them.", cells=cells)
    reach = tr_count(
        "S reaches {count} cell, and E is not among them.",
        "S reaches {count} cells, and E is not among them.",
        cells,
    )
    walls = len(analysis.trap.walls)
    remedy = tr_count(
        "Digging {count} wall would join the two.", "Digging {count} walls would join the two.", walls
    )
    return f"{reach} {remedy}"


def comparison(minutes: int | None, old: int | None) -> str:
    """A new answer beside the old one."""
    if minutes is None:
        return tr("Still trapped") if old is None else tr("Trapped, was {old:,}", old=old)
    if old is None:
        return tr_count("{count} minute, was trapped", "{count} minutes, was trapped", minutes)
    return tr_count("{count} minute, was {old:,}", "{count} minutes, was {old:,}", minutes, old=old)


def clock(timeline: Timeline, moment: Moment) -> str:
    if not moment.has_answer:
        return tr("minute {minute:,}", minute=moment.minute)
    return tr("minute {minute:,} of {last:,}", minute=moment.minute, last=timeline.last_minute)


def sentence(timeline: Timeline, position: int, base: int) -> str:
    """What happened in the step that led to this position."""
    moment = timeline.moment(position)
    cell = cell_text(moment.focus, base)
    if moment.phase is Phase.TRACE:
        return tr("Tracing back from E, always to the cell that found this one: {cell}.", cell=cell)
    if moment.phase is Phase.WALK:
        if position == timeline.last:
            return tr("Out! The wave reached E no sooner, so no route is shorter.")
        return tr("Walking the path: {cell}.", cell=cell)
    if position == 0:
        step = tr("The queue holds only S.")
    elif moment.expanding is None:
        new = moment.found - moment.visited
        step = tr_count("The wave reaches {count} new cell.", "The wave reaches {count} new cells.", new)
    else:
        step = _dequeue_sentence(timeline, moment, cell)
    if not moment.has_answer:
        return step
    outcome = tr("E is found.") if timeline.analysis.route else tr("Nowhere is left to go: trapped.")
    return f"{step} {outcome}"


def other_levels(timeline: Timeline, moment: Moment, level: int, base: int) -> str:
    """A sentence on where the step's cells lie, if not all are on this level."""
    levels = {moment.focus[0]}
    if moment.phase is Phase.SPREAD and (ranks := timeline.joined(moment)):
        levels.update(
            np.unique(timeline.analysis.search.sample(ranks.start, ranks.stop, len(ranks))[:, 0]).tolist()
        )
    if not (others := sorted(levels - {level})):
        return ""
    count, names = len(others), tr_list(str(other + base) for other in others)
    if count > MAX_LEVELS_NAMED:
        return tr("This reaches {count:,} other levels.", count=count)
    if level in levels:
        return tr_count(
            "This also reaches level {names}.", "This also reaches levels {names}.", count, names=names
        )
    return tr_count("This is on level {names}.", "This is on levels {names}.", count, names=names)


def _dequeue_sentence(timeline: Timeline, moment: Moment, cell: str) -> str:
    level, row, column = moment.focus
    added = map(timeline.analysis.search.cell, timeline.joined(moment))
    if not (names := [tr(MOVE_NAMES[z - level, y - row, x - column]) for z, y, x in added]):
        return tr("Take {cell} from the queue; it has no new neighbour.", cell=cell)
    return tr_count(
        "Take {cell} from the queue; add its new neighbour: {directions}.",
        "Take {cell} from the queue; add its new neighbours: {directions}.",
        len(names),
        cell=cell,
        directions=tr_list(names),
    )
