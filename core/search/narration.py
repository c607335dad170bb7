"""A search in words. `first` is the number that people see for the first level, row and column."""

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase, Timeline
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.words import counted


def cell_text(cell: Cell, first: int) -> str:
    return "({}, {}, {})".format(*(at + first for at in cell))


def summary(analysis: Analysis) -> str:
    reach = counted(len(analysis.search.order), "cell")
    if analysis.trap is None:
        return f"S reaches {reach}, and E is among them."
    walls = counted(len(analysis.trap.walls), "wall")
    return f"S reaches {reach}, and E is not among them. Digging {walls} would join the two."


def clock(timeline: Timeline, moment: Moment) -> str:
    return f"minute {moment.minute:,} of {timeline.last_minute:,}"


def sentence(timeline: Timeline, position: int, first: int) -> str:
    """What happened in the step that led to this position."""
    moment = timeline.moment(position)
    if moment.phase is Phase.TRACE:
        return (
            f"Tracing back from E, always to the cell that found this one: {cell_text(moment.focus, first)}."
        )
    if moment.phase is Phase.WALK:
        if position == timeline.last:
            return "Out! The wave reached E no sooner, so no route is shorter."
        return f"Walking the path: {cell_text(moment.focus, first)}."
    if position == 0:
        told = "The queue holds only S."
    elif moment.expanding is None:
        told = f"The wave reaches {counted(moment.found - moment.visited, 'new cell')}."
    else:
        told = f"Take {cell_text(moment.expanding, first)} from the queue; {_additions(timeline, moment)}."
    if position < timeline.spread_steps - 1:
        return told
    return f"{told} " + ("E is found." if timeline.analysis.route else "Nowhere is left to go: trapped.")


def queue_text(timeline: Timeline, moment: Moment, first: int, at_most: int) -> str:
    """The queue, front first."""
    shown = range(moment.visited, min(moment.found, moment.visited + at_most))
    cells = "  ".join(
        cell_text(timeline.analysis.search.cell(rank), first).replace(" ", "") for rank in shown
    )
    more = "  …" if moment.found > shown.stop else ""
    return f"Queue of {moment.found - moment.visited:,}:  {cells}{more}" if cells else "The queue is empty."


def _additions(timeline: Timeline, moment: Moment) -> str:
    level, row, column = moment.focus
    added = map(timeline.analysis.search.cell, range(timeline.found_after(moment.visited - 1), moment.found))
    names = [MOVE_NAMES[z - level, y - row, x - column] for z, y, x in added]
    if not names:
        return "it has no new neighbour"
    return f"add its new neighbour{'s' if len(names) > 1 else ''}: {', '.join(names)}"
