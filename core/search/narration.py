"""The sentences that describe a search and its route to the user.

`index_base`, 0 or 1, is the number that is shown for the first level, row and column.
"""

from decimal import Decimal

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase, Timeline
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr, tr_count, tr_list

MAX_VISITS_NAMED = 2
MAX_EXACT_COUNT = 10**6

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def cell_text(cell: Cell, index_base: int) -> str:
    """A cell's coordinates as the text "(level, row, column)"."""
    return "({}, {}, {})".format(*(at + index_base for at in cell))


def summary(analysis: Analysis) -> str:
    """A sentence on how many cells S reaches and, if E is not one, on how many walls are in the way."""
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


def count_sentence(count: int) -> str:
    """A sentence on how many shortest routes there are.

    >>> count_sentence(3888), count_sentence(2_960_000)
    ('One of 3,888 shortest routes.', 'One of about 3×10⁶ shortest routes.')
    """
    if count == 1:
        return tr("The only shortest route.")
    if count <= MAX_EXACT_COUNT:
        return tr("One of {count:,} shortest routes.", count=count)
    digit, power = f"{Decimal(count):.0e}".split("e+")
    rounded = f"{digit}×10{power.translate(_SUPERSCRIPTS)}"
    return tr("One of about {count} shortest routes.", count=rounded)


def forecast(minutes: int | None, now: int | None) -> str:
    """What an edit would make of the answer, which is `now`.

    >>> forecast(102, 98), forecast(None, 98), forecast(7, None), forecast(98, 98)
    ('102 minutes, 4 more', 'Trapped', '7 minutes', 'no change')
    """
    if minutes == now:
        return tr("no change")
    if minutes is None:
        return tr("Trapped")
    if now is None:
        return tr_count("{count} minute", "{count} minutes", minutes)
    if minutes > now:
        return tr_count(
            "{count} minute, {more:,} more", "{count} minutes, {more:,} more", minutes, more=minutes - now
        )
    return tr_count(
        "{count} minute, {fewer:,} fewer", "{count} minutes, {fewer:,} fewer", minutes, fewer=now - minutes
    )


def answer_before(old: int | None) -> str:
    """A sentence that gives the answer from before the last edit."""
    if old is None:
        return tr("Before the edit: trapped.")
    return tr_count("Before the edit: {count} minute.", "Before the edit: {count} minutes.", old)


def stretch_sentence(route: Route, stretch: int, index_base: int) -> str:
    """Describe one of the route's stays on a level: its minutes, and the level that comes next.

    >>> import numpy as np
    >>> route = Route(np.array([(0, 0, 0), (0, 0, 1), (1, 0, 1), (2, 0, 1)]))
    >>> stretch_sentence(route, 0, 1)
    'From minute 0 to 1 the route is on level 1. Then it goes down to level 3.'
    >>> stretch_sentence(route, 1, 1)
    'At minute 3 the route is on level 3. It ends there, at E.'
    """
    first, last = route.stretches[stretch].tolist()
    level, following = (route.cell(step)[0] + index_base for step in (first, route.steps_of(stretch)[-1]))
    if first == last:
        stay = tr("At minute {minute:,} the route is on level {level}.", minute=first, level=level)
    else:
        stay = tr(
            "From minute {first:,} to {last:,} the route is on level {level}.",
            first=first,
            last=last,
            level=level,
        )
    if following > level:
        onwards = tr("Then it goes down to level {level}.", level=following)
    elif following < level:
        onwards = tr("Then it goes up to level {level}.", level=following)
    else:
        onwards = tr("It ends there, at E.")
    return f"{stay} {onwards}"


def minutes_on_level(route: Route, level: int) -> str:
    """The minutes that the route spends on a level; empty if it never comes there.

    >>> import numpy as np
    >>> route = Route(np.array([(0, 0, 0), (1, 0, 0), (1, 0, 1), (1, 0, 2), (0, 0, 2)]))
    >>> [minutes_on_level(route, level) for level in range(3)]
    ['minutes 0, 4', 'minutes 1–3', '']
    """
    visits = route.visits(level)
    if not len(visits):
        return ""
    if len(visits) > MAX_VISITS_NAMED:
        return tr("on the route {count:,} times", count=len(visits))
    if visits[0, 0] == visits[-1, 1]:
        return tr("minute {minute:,}", minute=int(visits[0, 0]))
    spans = (f"{first}–{last}" if first < last else str(first) for first, last in visits.tolist())
    return tr("minutes {spans}", spans=tr_list(spans))


def answer_beside_old(minutes: int | None, old: int | None) -> str:
    """Text that compares the answer after an edit with the one before, such as "35 minutes, was 21"."""
    if minutes is None:
        return tr("Still trapped") if old is None else tr("Trapped, was {old:,}", old=old)
    if old is None:
        return tr_count("{count} minute, was trapped", "{count} minutes, was trapped", minutes)
    return tr_count("{count} minute, was {old:,}", "{count} minutes, was {old:,}", minutes, old=old)


def clock(timeline: Timeline, moment: Moment) -> str:
    """The playback's time as text: "minute 3", or "minute 3 of 11" once the search has its answer."""
    if not moment.has_answer:
        return tr("minute {minute:,}", minute=moment.minute)
    return tr("minute {minute:,} of {last:,}", minute=moment.minute, last=timeline.last_minute)


def sentence(timeline: Timeline, position: int, index_base: int) -> str:
    """A sentence on what happened in the playback step that led to this position of the timeline."""
    moment = timeline.moment(position)
    cell = cell_text(moment.focus, index_base)
    if moment.phase is Phase.TRACE:
        return tr("Tracing back from E, always to the cell that found this one: {cell}.", cell=cell)
    if moment.phase is Phase.WALK:
        if position == timeline.last:
            return tr("Out! The wave reached E no sooner, so no route is shorter.")
        return tr("Walking the route: {cell}.", cell=cell)
    if position == 0:
        step = tr("The queue holds only S.")
    elif moment.expanding is None:
        new = moment.found - moment.visited
        step = tr_count("The wave reaches {count} new cell.", "The wave reaches {count} new cells.", new)
    else:
        step = tr("Take {cell} from the queue.", cell=cell)
    if not moment.has_answer:
        return step
    outcome = tr("E is found.") if timeline.analysis.route else tr("Nowhere is left to go: trapped.")
    return f"{step} {outcome}"


def question(timeline: Timeline, moment: Moment, index_base: int) -> str:
    """The question whose answer is the next step of the search."""
    if timeline.by_dequeue:
        front = cell_text(timeline.analysis.search.cell(moment.visited), index_base)
        return tr("Which cells does the front cell, {cell}, add?", cell=front)
    return tr("Which cells does minute {minute:,} reach?", minute=moment.minute + 1)
