"""The features of a window. This is the only module that imports them all."""

from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.export.feature import Export
from dungeon_studio.gui.features.presentation.feature import Presentation
from dungeon_studio.gui.features.sets.feature import Sets
from dungeon_studio.gui.features.tester.feature import TesterFeature
from dungeon_studio.gui.features.text_pane.feature import TextPaneFeature
from dungeon_studio.gui.features.try_it.feature import TryIt
from dungeon_studio.gui.window.feature import Context, Feature


def create_features(context: Context) -> list[Feature]:
    """One of each feature, in the order of their entries in the menus."""
    try_it = TryIt(context)
    return [
        Export(context),
        Sets(context),
        TextPaneFeature(context),
        Presentation(context, guess=try_it.playback_guesses.guess),
        try_it,
        comparison := ComparisonFeature(context),
        TesterFeature(context, watch=comparison.watch),
    ]
