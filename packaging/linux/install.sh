#!/bin/sh
# Adds the game in this folder to the user's menu, or with --remove takes it out. Saves are left alone.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/paleo-desktop.desktop
kind=$data/mime/packages/paleo-desktop.xml
icon=$data/icons/hicolor/256x256/apps/paleo-desktop.png

# An archive that is unpacked over an older one leaves that one's cards and libraries among ours.
remove_older_files() (
  cd "$here"
  if [ -s _internal/contents.txt ] && [ -w _internal ]; then
    find _internal ! -type d -print0 | grep -zvxFf _internal/contents.txt | xargs -0 rm -f
    find _internal -type d -empty -delete
  fi
)

case "$*" in
"")
  remove_older_files
  mkdir -p "$(dirname "$entry")" "$(dirname "$kind")" "$(dirname "$icon")"
  # cat, because cp would copy the mode of a read-only folder's files.
  cat "$here/paleo-desktop.xml" >"$kind"
  cat "$here/paleo-desktop.png" >"$icon"
  # A desktop entry is unescaped twice: once as a value, and once as a command.
  program=$(printf '%s\n' "$here/paleo" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
  {
    grep -v '^Exec=' "$here/paleo-desktop.desktop"
    printf 'Exec="%s" %%f\n' "$program"
  } >"$entry"
  echo "Paleo Desktop is in your menu. Keep this folder where it is."
  ;;
--remove)
  rm -f "$entry" "$kind" "$icon"
  echo "Paleo Desktop is out of your menu. You may delete this folder; saved games are kept elsewhere."
  ;;
*)
  echo "usage: $0 [--remove]" >&2
  exit 2
  ;;
esac
# Not every system has these, and then the desktop notices by itself.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
