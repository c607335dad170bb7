"""The entry points: `dungeon-studio`, and `dungeon-studio-gui`, which opens no console."""

import io
import sys
import traceback
from contextlib import redirect_stderr

from dungeon_studio.core.commands.console import UNUSABLE
from dungeon_studio.core.commands.dispatch import COMMANDS, Command, dispatch
from dungeon_studio.gui.features.export import RENDER

WINDOW = Command(
    "dungeon_studio.gui.shell.window_command",
    "Draw and solve the 3D dungeons of Dungeon Master (POJ 2251, UVa 532).\nAlone, it opens the editor.",
)


def main() -> int:
    """Run the command that the arguments name, or else open the window."""
    return dispatch(sys.argv[1:], {**COMMANDS, "render": RENDER}, WINDOW)


def gui_main() -> int:
    """Run `main` and, if there is no console to print errors to, show them in a message box."""
    if sys.stderr is not None:
        return main()
    with redirect_stderr(io.StringIO()) as messages:
        try:
            status = main()
        except SystemExit:  # argparse has written its help, or what is wrong with the arguments
            _show_message(messages.getvalue())
            raise
        except Exception:
            traceback.print_exc()
            status = UNUSABLE
    if status == UNUSABLE:
        _show_message(messages.getvalue())
    return status


def _show_message(text: str) -> None:
    """Show a native message box on Windows, since Qt may be what failed. Other systems have stderr."""
    if text and sys.platform == "win32":
        import ctypes  # here, so that the commands start without it

        ctypes.windll.user32.MessageBoxW(None, text, "Dungeon Studio", 0)
