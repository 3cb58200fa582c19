#!/bin/sh
# Installs Veilkeeper for this user alone, or with --uninstall removes it. Campaigns and settings are never touched.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
app=$HOME/.local/lib/veilkeeper
link=$HOME/.local/bin/veilkeeper
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/veilkeeper.desktop
kind=$data/mime/packages/veilkeeper.xml
svg=$data/icons/hicolor/scalable/apps/veilkeeper.svg
png=$data/icons/hicolor/256x256/apps/veilkeeper.png
# Only these are ever removed, so a campaign saved beside the program stays.
parts="veilkeeper _internal licences share README.txt install.sh"

put() {
    mkdir -p "$(dirname "$2")"
    cp "$app/share/$1" "$2"
}

copy_program() {
    # The old version stays whole until the new one is all there.
    rm -rf "$app/.new"
    mkdir -p "$app/.new"
    for part in $parts; do cp -RPp "$here/$part" "$app/.new/"; done
    for part in $parts; do
        rm -rf "${app:?}/$part"
        mv "$app/.new/$part" "$app/"
    done
    rmdir "$app/.new"
}

add() {
    [ "$here" = "$(cd "$app" 2>/dev/null && pwd -P)" ] || copy_program
    put veilkeeper.xml "$kind"
    put veilkeeper.svg "$svg"
    put veilkeeper.png "$png"
    mkdir -p "$(dirname "$entry")" "$(dirname "$link")"
    # A desktop entry escapes twice: once for the command line, and once for the file.
    quoted=$(printf %s "$app/veilkeeper" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    { grep -v '^Exec=' "$app/share/veilkeeper.desktop"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    # A command of that name from pip or pipx is left alone.
    [ -e "$link" ] || ln -sf "$app/veilkeeper" "$link"
    echo "Veilkeeper is in your menu, and opens .veil files. To remove it: $app/install.sh --uninstall"
}

remove() {
    [ "$(readlink "$link")" != "$app/veilkeeper" ] || rm "$link"
    rm -f "$entry" "$kind" "$svg" "$png"
    for part in $parts .new; do rm -rf "${app:?}/$part"; done
    rmdir "$app" 2>/dev/null || true
    echo "Veilkeeper is removed. Your campaigns, backups and settings are kept."
}

case "$*" in
    "") add ;;
    --uninstall) remove ;;
    *) echo "usage: install.sh [--uninstall]" >&2; exit 2 ;;
esac

# Not every desktop has these tools, or needs them.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
touch -c "$data/icons/hicolor"
