#!/usr/bin/env bash
# Runs the tests on Windows' Python, under wine. Any arguments go to pytest.
set -euo pipefail
# shellcheck source=../chroot.sh
. "$(dirname "$0")/../chroot.sh"

enter_namespaces "$@"
make_wine_chroot
package test-windows "$root" -- "$@"
