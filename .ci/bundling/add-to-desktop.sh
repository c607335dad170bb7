#!/bin/sh
# Puts Dungeon Studio in the desktop's menu and offers it for .in files. Run it again if you move this folder.
set -eu
bundle=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons" "$data/mime/packages"
ln -sf "$bundle/dungeon-studio.desktop" "$data/applications/"
ln -sf "$bundle/dungeon-studio.svg" "$data/icons/"
ln -sf "$bundle/dungeon-studio.xml" "$data/mime/packages/"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
