"""The colours. Those that carry meaning differ in lightness too, or come with a letter or a shape.

In both themes the floor is like the window's background, and the walls stand out from it.
"""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor, QGuiApplication, QPalette


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours of the window's parts, and then those of the dungeon and its marks."""

    window: str
    panel: str
    canvas: str
    border: str
    hover: str
    text: str
    quiet: str
    """For text that matters less, such as rulers and legends."""
    accent: str
    accent_soft: str
    notice: str

    floor: str
    wall: str
    lines: str
    """For the outline of a level."""
    grid: str
    edge: str
    """For thin marks on walls."""
    chevron: str
    """For stair marks."""
    path: str
    path_elsewhere: str
    path_end: str
    """The colour to which a long route turns on its way to E."""
    highlight: str
    """For the band under the part of the route that is on the current level."""
    visited: str
    frontier: str
    start_region: str
    exit_region: str
    to_dig: str
    above: str
    below: str

    start: str = "#00805d"
    exit: str = "#b8327f"
    badge: str = "#ffb347"
    ink: str = "#14171f"
    """A dark colour, for text on fills that are light in both themes, such as the distance colours."""
    line_art: bool = False
    """Whether walls are hatched and outlined, and distances have no colours, for a copier."""


LIGHT = Theme(
    window="#f5f6f8", panel="#ffffff", canvas="#e8ebf0", border="#d3d8e0", hover="#e4e8ef",
    text="#1d2330", quiet="#5f6a7d", accent="#1f66d6", accent_soft="#d8e6fb", notice="#fff2cc",
    floor="#ffffff", wall="#4a556b", lines="#8893a8", grid="#8893a8", edge="#aab3c4", chevron="#5f6a7d",
    path="#f07c00", path_elsewhere="#f29b45", path_end="#b8327f", highlight="#5aa2ff",
    visited="#b7d8f8", frontier="#1e96f5", start_region="#c4efe6", exit_region="#e393c4", to_dig="#ffd21f",
    above="#3d8bff", below="#d99a2b",
)  # fmt: skip

DARK = Theme(
    window="#20242d", panel="#1a1d25", canvas="#12141a", border="#333947", hover="#2d3340",
    text="#e4e8f0", quiet="#98a2b5", accent="#3d82f0", accent_soft="#26406b", notice="#4a3d17",
    floor="#1b1f29", wall="#7c879e", lines="#7b869e", grid="#4c566b", edge="#1b1f29", chevron="#aab3c4",
    path="#ffab2e", path_elsewhere="#e8ad5e", path_end="#ff6fc0", highlight="#2b83ff",
    visited="#2559a8", frontier="#62d0ff", start_region="#1f6157", exit_region="#96407a", to_dig="#ffe14d",
    above="#7cc4ff", below="#e0b25a",
)  # fmt: skip

PAPER = replace(
    LIGHT, line_art=True, canvas="#ffffff", text="#000000", quiet="#333333", ink="#000000",
    wall="#e6e6e6", lines="#000000", grid="#444444", chevron="#000000", start="#000000", exit="#000000",
    path="#b3261e", badge="#ffffff", start_region="#e2f6ec", exit_region="#ffffff", to_dig="#ffffff",
)  # fmt: skip
"""The theme for worksheets. It takes little ink, and survives a black-and-white copier."""

THEMES = {"light": LIGHT, "dark": DARK}

DISTANCE_RAMP = ("#fdf5bf", "#c6e8ad", "#9bcfae", "#b3a8d4", "#bf82cf")
"""The colours for minutes from S, near to far. They avoid the frontier's blue and the route's orange."""
CUBE_FRONTIER, CUBE_START, CUBE_PASSAGE = "#0a6cff", "#7fdcc2", "#e6e9f0"
"""The colours of cubes in the 3D view, which are lit alike in both themes."""
LIT = "#ffe95c"
"""The highlight colour of a queued cell under the pointer, on the grid and on its card in the queue."""
DIMMED = 0.35
"""The opacity of a solution that belongs to an earlier version of the dungeon."""


def current_theme() -> Theme:
    dark = QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128
    return DARK if dark else LIGHT


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(one: str | QColor, other: str | QColor, share: float) -> QColor:
    """The blend of two colours, of which `share` (0 to 1) is `other`."""
    a, b = QColor(one), QColor(other)
    pairs = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    return QColor(*(round(low + (high - low) * share) for low, high in pairs))


def old_route_colour(theme: Theme) -> str:
    return mixed(theme.floor, theme.path, DIMMED).name()


def ramp(fraction: float) -> QColor:
    """The colour of a distance, given as a fraction of the greatest."""
    place = fraction * (len(DISTANCE_RAMP) - 1)
    low = min(int(place), len(DISTANCE_RAMP) - 2)
    return mixed(DISTANCE_RAMP[low], DISTANCE_RAMP[low + 1], place - low)
