#!/usr/bin/env bash
# Builds the Windows installer on Debian, into dist/, and then tries it under wine.
#   --trial-only   use the installer that is in dist/ already
set -euo pipefail
# shellcheck source=../chroot.sh
. "$(dirname "$0")/../chroot.sh"

need_packages binutils-mingw-w64-x86-64 nsis xdotool xvfb
root=$cache/wine
# Debian 12's wine 8 cannot open a Qt window. NSIS installers are 32-bit programs.
make_chroot "$root" trixie '
  dpkg --add-architecture i386
  apt-get update
  apt-get install -y --no-install-recommends wine wine64 wine32:i386 fonts-dejavu-core
  apt-get clean'
mkdir -p "$root/checkout"
mount --bind "$checkout" "$root/checkout"
# Licences are read from the unpacked conda packages, so Windows Python has to find them by the same path.
export RATTLER_CACHE_DIR=$cache/conda
mkdir -p "$RATTLER_CACHE_DIR" "$root$RATTLER_CACHE_DIR"
mount --bind "$RATTLER_CACHE_DIR" "$root$RATTLER_CACHE_DIR"

[ "${1:-}" = --trial-only ] || package cross-build "$root"
package try-windows "$root"
