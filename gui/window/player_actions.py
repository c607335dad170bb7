"""The playback actions, which the main window and the window that compares two searches share."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.player import SPEEDS, Player
from dungeon_studio.gui.window.actions import Action


# fmt: off
def player_actions(player: Player, when: Callable[[], bool] = lambda: True) -> list[Action]:
    """The actions that play, step and set the speed. Only Play has a menu entry."""
    on_bar = [
        Action("back", tr("Step &Back"), partial(player.step, -1), ["Left"], "back", when,
               tr("Go one step back in the search.")),
        Action("forward", tr("Step &Forward"), partial(player.step, 1), ["Right"], "forward", when,
               tr("Go one step on in the search.")),
        Action("first", tr("To the Begi&nning"), partial(player.seek, 0), ["Home"], "first", when,
               tr("Go to the beginning of the search.")),
        Action("last", tr("To the &End"), partial(player.seek, -1), ["End"], "last", when,
               tr("Go to the end of the search.")),
        Action("faster", tr("F&aster"), partial(player.speed.step, SPEEDS, 1), ["+", "="]),
        Action("slower", tr("Slo&wer"), partial(player.speed.step, SPEEDS, -1), ["-"]),
    ]
    return [
        Action("play", tr("&Play or Pause the Search"), player.toggle, ["Space"], "play", when,
               tr("Watch the search spread from S, step by step."),
               icon_now=lambda: "pause" if player.is_playing else None),
        *(row._replace(in_menu=False) for row in on_bar),
    ]
# fmt: on
