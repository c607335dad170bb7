"""The widgets' palette, style sheet and icons, in a theme's colours."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import Theme, mixed
from dungeon_studio.resources import FOLDER

ICON_SIDE = 20


def apply_theme(application: QApplication, theme: Theme) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.hover), QColor(theme.window))
    for colour, roles in (
        (theme.panel, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.quiet, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        ("white", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    disabled = mixed(theme.quiet, theme.window, 0.4)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, disabled)
    application.setPalette(palette)
    sheet = Template((FOLDER / "style.qss").read_text(encoding="utf-8"))
    icons = (FOLDER / "icons").as_posix()
    ratios = {"heading_size": 1.65, "verdict_size": 1.4}
    sizes = {name: round(ratio * system_font_size()) for name, ratio in ratios.items()}
    application.setStyleSheet(sheet.substitute(vars(theme) | sizes, disabled=disabled.name(), icons=icons))


@cache
def icon(name: str, theme: Theme, colour: str | None = None, side: int = ICON_SIDE) -> QIcon:
    """One of our SVG files, in the theme's colours, sharp at the scale of each screen."""
    svg = Template((FOLDER / "icons" / f"{name}.svg").read_text(encoding="utf-8")).substitute(vars(theme))
    result = QIcon()
    disabled = mixed(theme.quiet, theme.window, 0.5).name()
    for mode, ink in (QIcon.Mode.Normal, colour or theme.text), (QIcon.Mode.Disabled, disabled):
        renderer = QSvgRenderer(svg.replace("currentColor", ink).encode())
        for scale in {screen.devicePixelRatio() for screen in QApplication.screens()}:
            pixmap = QPixmap(round(side * scale), round(side * scale))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            result.addPixmap(pixmap, mode)
    return result


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "app.svg"))
