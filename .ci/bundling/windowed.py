"""The script of a bundle's `dungeon-studio-gui`."""

import sys

from dungeon_studio.gui.launch import gui_main

sys.exit(gui_main())
