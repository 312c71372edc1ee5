#!/usr/bin/env bash
# Downloads the sources of the pinned Qt and Qt for Python into a folder. The LGPL asks us to offer them.
set -euo pipefail
folder=${1:?usage: $0 FOLDER}

pyside=$(sed -n 's/^ *"pyside6-essentials==\(.*\)",$/\1/p' "$(dirname "$0")/../pyproject.toml")
qt=$(cut -d. -f1-3 <<<"$pyside")
for file in \
  "archive/qt/${qt%.*}/$qt/submodules/qtbase-everywhere-src-$qt.tar.xz" \
  "archive/qt/${qt%.*}/$qt/submodules/qtsvg-everywhere-src-$qt.tar.xz" \
  "archive/qt/${qt%.*}/$qt/submodules/qtimageformats-everywhere-src-$qt.tar.xz" \
  "archive/qt/${qt%.*}/$qt/submodules/qtmultimedia-everywhere-src-$qt.tar.xz" \
  "official_releases/QtForPython/pyside6/PySide6-$pyside-src/pyside-setup-everywhere-src-$qt.tar.xz"; do
  curl --fail --location --retry 3 --create-dirs --output "$folder/${file##*/}" "https://download.qt.io/$file"
done
