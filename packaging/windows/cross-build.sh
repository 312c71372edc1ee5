#!/usr/bin/env bash
# Builds the Windows installer on Debian, into dist/, and then tries it under wine.
#   --trial-only          use the installer that is in dist/ already
#   --upgrade-from FILE   also play this older installer's game, and upgrade it
set -euo pipefail
# shellcheck source=../chroot.sh
. "$(dirname "$0")/../chroot.sh"

read_trial_options "$@"
enter_namespaces "$@"
need_packages nsis
make_wine_chroot

if wants_build; then package cross-build "$root"; fi
run_trial try-windows
