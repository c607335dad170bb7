"""The colours. Those that carry meaning differ in lightness too, or come with a letter or a shape."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QGuiApplication, QPalette


@dataclass(frozen=True, eq=False)
class Theme:
    window: str
    panel: str
    canvas: str
    border: str
    hover: str
    text: str
    quiet: str
    accent: str
    accent_soft: str
    notice: str

    floor: str
    wall: str
    lines: str
    edge: str
    path: str
    visited: str
    frontier: str
    start_region: str
    exit_region: str
    to_dig: str
    above: str
    below: str

    start: str = "#00805d"
    exit: str = "#b8327f"
    ink: str = "#14171f"
    """For text on the distance colours and the route's badges, which are light in both themes."""


LIGHT = Theme(
    window="#f5f6f8", panel="#ffffff", canvas="#e8ebf0", border="#d3d8e0", hover="#e4e8ef",
    text="#1d2330", quiet="#5f6a7d", accent="#1f66d6", accent_soft="#d8e6fb", notice="#fff2cc",
    floor="#ffffff", wall="#4a556b", lines="#8893a8", edge="#aab3c4", path="#f07c00",
    visited="#b7d8f8", frontier="#1e96f5", start_region="#c4efe6", exit_region="#e393c4", to_dig="#ffd21f",
    above="#3d8bff", below="#d99a2b",
)  # fmt: skip

DARK = Theme(
    window="#20242d", panel="#1a1d25", canvas="#12141a", border="#333947", hover="#2d3340",
    text="#e4e8f0", quiet="#98a2b5", accent="#3d82f0", accent_soft="#26406b", notice="#4a3d17",
    floor="#293040", wall="#6e7890", lines="#5b6680", edge="#3d465c", path="#ffab2e",
    visited="#1c5ba3", frontier="#62d0ff", start_region="#17564f", exit_region="#a84384", to_dig="#ffe14d",
    above="#4fb0ff", below="#e0b25a",
)  # fmt: skip

THEMES = {"light": LIGHT, "dark": DARK}

DISTANCE_RAMP = ("#fdf5bf", "#b4e3ad", "#5fcbc8", "#68a2ee", "#b07cf0")


def current_theme() -> Theme:
    dark = QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128
    return DARK if dark else LIGHT


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(one: str | QColor, other: str | QColor, share: float) -> QColor:
    """`one`, with this share of `other`."""
    a, b = QColor(one), QColor(other)
    pairs = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    return QColor(*(round(low + (high - low) * share) for low, high in pairs))


def ramp(fraction: float) -> QColor:
    """The colour of a distance, given as a fraction of the greatest."""
    place = fraction * (len(DISTANCE_RAMP) - 1)
    low = min(int(place), len(DISTANCE_RAMP) - 2)
    return mixed(DISTANCE_RAMP[low], DISTANCE_RAMP[low + 1], place - low)
