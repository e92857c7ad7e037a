#!/bin/sh
# Puts the game in this user's applications menu. It runs from this folder, so move that first.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/clue-desktop.desktop
icon=$data/icons/hicolor/scalable/apps/clue-desktop.svg

case ${1-} in
"")
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
    cp "$here/clue-desktop.svg" "$icon"
    # An entry's command is unescaped twice: as a string, then as a quoted argument.
    program=$(printf '%s\n' "$here/clue-desktop" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/clue-desktop.desktop"
        printf 'Exec="%s"\n' "$program"
    } >"$entry"
    echo "Clue Desktop is in the applications menu. Run this again if you move the folder."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Clue Desktop is out of the menu. This folder and your saved games are untouched."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
