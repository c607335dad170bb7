"""The legend's entries for the whole stack."""

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.cells import list_distances
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.levels import is_behind_another_level
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.theme import Theme, old_route_colour
from dungeon_studio.gui.state.scene import Scene


def list_stack_marks(scene: Scene, theme: Theme, view: Projection, legend: Legend) -> None:
    """Add what `paint_stack` shows of a scene to a legend."""
    if scene.shows_distances:
        list_distances(scene, theme, legend)
    if scene.moment and scene.moment.traced_from is None:
        legend.add(tr("frontier"), marks.swatch, theme, theme.frontier, None)
    if scene.moment and not scene.shows_distances:
        legend.add(tr("visited"), marks.swatch, theme, theme.visited, None)
    if scene.old_route:
        legend.add(tr("old route"), marks.line_sample, old_route_colour(theme), length=marks.LINE_LENGTH)
    if scene.trap:
        if not scene.shows_distances:
            legend.add(tr("reached from S"), marks.swatch, theme, theme.start_region, None)
        legend.add(tr("joined to E"), marks.swatch, theme, theme.exit_region, None)
        legend.add(tr("wall to dig"), marks.cross, theme)
    if scene.route and scene.route.is_long and not view.all_solid:
        legend.add_ramp(tr("route"), theme, (theme.path, theme.path_end), "S", "E")
    elif scene.route:
        legend.add(tr("route"), marks.line_sample, theme.path, length=marks.LINE_LENGTH)
    if scene.highlighted_steps and not scene.dimmed:
        first, last = scene.highlighted_steps[0], scene.highlighted_steps[-1]
        span = f"{first:,}–{last:,}"
        label = tr("minutes {spans}", spans=span)
        legend.add(label, marks.highlight_sample, theme, length=marks.LINE_LENGTH)
    if scene.spotlight:
        legend.add(tr("now"), marks.walker, theme)
    for marker, cell in markers(scene.dungeon).items():
        if is_behind_another_level(scene, view, cell):
            label = tr("on level {number}", number=cell[0] + scene.display.index_base)
            legend.add(label, marks.hollow_marker, theme, marker, kind=marker)
