"""What the program remembers between runs."""

import json
import os
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings, QStandardPaths

Setting = TypeVar("Setting", bool, int, float, str, list[str])


def home() -> Path:
    """The folder of the settings and the recovery copies."""
    if chosen := os.environ.get("DUNGEON_STUDIO_HOME"):
        return Path(chosen)
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data) / "dungeon-studio"


class Settings:
    """The stored settings: an INI file of JSON values, which keep their types.

    A bad value reads as default.
    """

    def __init__(self) -> None:
        self._store = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, name: str, default: Setting) -> Setting:
        try:
            value = json.loads(str(self._store.value(name)))
        except (ValueError, RecursionError):
            return default
        if isinstance(value, list) and not all(isinstance(each, str) for each in value):
            return default
        return value if type(value) is type(default) else default

    def set(self, name: str, value: object) -> None:
        self._store.setValue(name, json.dumps(value))
        self._store.sync()
