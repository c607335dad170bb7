"""The actions of a player, which the main window and the comparison share."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.player import SPEEDS, Player
from dungeon_studio.gui.window.actions import Action


# fmt: off
def player_actions(player: Player, when: Callable[[], bool] = lambda: True) -> list[Action]:
    return [
        Action("play", tr("&Play or Pause"), player.toggle, ["Space"], "play", when,
               icon_now=lambda: "pause" if player.is_playing else None),
        Action("back", tr("Step &Back"), partial(player.step, -1), ["Left"], "back", when),
        Action("forward", tr("Step &Forward"), partial(player.step, 1), ["Right"], "forward", when),
        Action("first", tr("To the Begi&nning"), partial(player.seek, 0), ["Home"], "first", when),
        Action("last", tr("To the &End"), partial(player.seek, -1), ["End"], "last", when),
        Action("faster", tr("F&aster"), partial(player.speed.step, SPEEDS, 1), ["+", "="]),
        Action("slower", tr("Slo&wer"), partial(player.speed.step, SPEEDS, -1), ["-"]),
    ]
# fmt: on
