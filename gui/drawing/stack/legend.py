"""The legend's entries for the 3D view."""

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.cells import list_distances
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.projection import MAX_SOLID_LEVELS
from dungeon_studio.gui.drawing.theme import Theme, old_route_colour
from dungeon_studio.gui.state.scene import Scene


def list_stack_marks(scene: Scene, theme: Theme, legend: Legend) -> None:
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
    if scene.route and scene.route.is_long and len(scene.dungeon.levels) > MAX_SOLID_LEVELS:
        legend.add_ramp(tr("route"), theme, (theme.path, theme.path_end), "S", "E")
    elif scene.route:
        legend.add(tr("route"), marks.line_sample, theme.path, length=marks.LINE_LENGTH)
