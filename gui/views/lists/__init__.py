"""The list of the file's dungeons, and the list of the current dungeon's levels."""
