#!/usr/bin/env bash
# Builds the Windows installer on Debian, into dist/, and then tries it under wine.
#   --trial-only   use the installer that is in dist/ already
set -euo pipefail
# shellcheck source=../chroot.sh
. "$(dirname "$0")/../chroot.sh"

need_packages binutils-mingw-w64-x86-64 nsis xdotool xvfb
# Debian 12's wine 8 cannot open a Qt window.
make_chroot wine trixie '
  apt-get update
  apt-get install -y --no-install-recommends wine wine64 fonts-dejavu-core fonts-liberation
  apt-get clean'

if wants_build; then package cross-build "$root"; fi
package try-windows "$root"
