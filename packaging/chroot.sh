# shellcheck shell=bash
# Shared by windows/cross-build.sh and linux/trial.sh, which need root on Debian.

checkout=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cache=${PALEO_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/paleo-desktop-build}
export DEBIAN_FRONTEND=noninteractive

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "$0: this makes a chroot with debootstrap, so run it as root on Debian" >&2
  exit 1
fi
# In a namespace of their own, the mounts end with the script, and deleting the cache is safe.
if [ -z "${PALEO_OWN_MOUNTS:-}" ]; then
  PALEO_OWN_MOUNTS=1 exec unshare --mount bash "$0" "$@"
fi

need_packages() {
  if ! dpkg --status "$@" >/dev/null 2>&1; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends "$@"
  fi
}

# make_chroot FOLDER RELEASE COMMAND: the command finishes the set-up, and runs only the first time.
make_chroot() {
  if [ ! -e "$1/.ready" ]; then
    need_packages debootstrap
    rm -rf --one-file-system "$1"
    mkdir -p "$1"
    debootstrap --variant=minbase "$2" "$1"
    chroot "$1" sh -ec "$3"
    touch "$1/.ready"
  fi
  mount -t proc proc "$1/proc"
  mount -t tmpfs tmpfs "$1/tmp"
  mkdir -p "$1/dev/shm"
  mount -t tmpfs tmpfs "$1/dev/shm"
}

package() {
  python3 "$checkout/run.py" package "$@"
}
