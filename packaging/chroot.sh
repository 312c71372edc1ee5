# shellcheck shell=bash
# Shared by the scripts in windows/ and linux/, which need root on Debian.
# No folder of this computer is ever mounted in a chroot, so deleting one can delete nothing else.

checkout=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cache=${PALEO_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/paleo-desktop-build}
export DEBIAN_FRONTEND=noninteractive

# Takes the script's arguments, because it starts the script again.
enter_namespaces() {
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "$0: this makes a chroot with debootstrap, so run it as root on Debian" >&2
    exit 1
  fi
  # In namespaces of its own, the script can signal no other process, and its own processes and mounts
  # end with it.
  if [ $$ != 1 ]; then
    exec unshare --pid --kill-child --mount-proc bash "$0" "$@"
  fi
}

read_trial_options() {
  build=true
  upgrade=()
  while [ $# -gt 0 ]; do
    if [ "$1" = --trial-only ]; then
      build=false
    elif [ "$1" = --upgrade-from ] && [ $# -gt 1 ]; then
      shift
      if [ ! -f "$1" ]; then
        echo "$0: $1 is not a file; --upgrade-from takes an older release for this system" >&2
        exit 2
      fi
      upgrade=("--upgrade-from=$1")
    else
      echo "usage: $0 [--trial-only] [--upgrade-from FILE]" >&2
      exit 2
    fi
    shift
  done
}

need_packages() {
  local wanted
  for wanted in "$@"; do
    if [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$wanted" 2>/dev/null)" != installed ]; then
      apt-get update -qq
      apt-get install -y -qq --no-install-recommends "$@"
      return
    fi
  done
}

# make_chroot NAME RELEASE COMMAND: the command finishes the set-up, and runs only the first time.
make_chroot() {
  root=$cache/$1
  mkdir -p "$cache"
  exec 9>"$root.lock"
  if ! flock --nonblock 9; then
    echo "$0: another build is using $root" >&2
    exit 1
  fi
  if [ ! -e "$root/.ready" ]; then
    need_packages debootstrap
    rm -rf --one-file-system "$root"
    debootstrap --variant=minbase "$2" "$root"
  fi
  mountpoint -q "$root/proc" || mount -t proc proc "$root/proc"
  if [ ! -e "$root/.ready" ]; then
    chroot "$root" sh -ec "$3"
    install -d -m 1777 "$root/dev/shm"
    touch "$root/.ready"
  fi
}

make_wine_chroot() {
  need_packages binutils-mingw-w64-x86-64 xdotool xvfb
  # Debian 12's wine 8 cannot open a Qt window.
  make_chroot wine trixie '
    apt-get update
    apt-get install -y --no-install-recommends wine wine64 fonts-dejavu-core fonts-liberation
    apt-get clean'
}

package() {
  python3 "$checkout/run.py" package "$@"
}

run_trial() {
  package "$1" "$root" "${upgrade[@]}"
}

wants_build() {
  $build
}
