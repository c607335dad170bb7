"""The script of a bundle's `dungeon-studio`."""

import sys

from dungeon_studio.gui.launch import main

sys.exit(main())
