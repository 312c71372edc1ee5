#!/usr/bin/env bash
# Builds the Linux archive, into dist/, and then plays it in a minimal Debian 12.
#   --trial-only          use the archive that is in dist/ already
#   --upgrade-from FILE   also play this older archive, and upgrade it
set -euo pipefail
# shellcheck source=../chroot.sh
. "$(dirname "$0")/../chroot.sh"

read_trial_options "$@"
enter_namespaces "$@"
need_packages binutils desktop-file-utils xauth xdotool xvfb xz-utils
make_chroot bare bookworm true

if wants_build; then package; fi
run_trial try-linux
