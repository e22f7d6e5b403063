# Sourced by start and check: system packages and a virtual environment. Progress goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
  echo "helpr: $*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

have_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep "$1" >/dev/null; }

# Prints the system's own names for those of the given needs that are missing.
missing_packages() {
  local manager=$1 need
  shift
  for need in "$@"; do
    case $manager:$need in
      brew:adb) have adb || echo android-platform-tools ;;
      brew:*) ;; # macOS has voices of its own, and the sounddevice wheel brings PortAudio.
      apt-get:portaudio) have_library libportaudio.so || echo libportaudio2 ;;
      *:portaudio) have_library libportaudio.so || echo portaudio ;;
      apt-get:adb) have adb || echo adb ;;
      *:adb) have adb || echo android-tools ;;
      apt-get:gio) have gio || echo libglib2.0-bin ;;
      *:gio) have gio || echo glib2 ;;
      *:xdg-open) have xdg-open || echo xdg-utils ;;
      *:dbus-daemon) have dbus-daemon || echo dbus ;;
      apt-get:pactl) have pactl || echo pulseaudio-utils ;;
      apt-get:alsa-pulse) dpkg -s libasound2-plugins >/dev/null 2>&1 || echo libasound2-plugins ;;
      dnf:alsa-pulse) rpm -q alsa-plugins-pulseaudio >/dev/null || echo alsa-plugins-pulseaudio ;;
      *:alsa-pulse | *:pactl) ;;
      apt-get:venv) "$python" -c 'import ensurepip' 2>/dev/null || echo "${python##*/}-venv" ;;
      *:venv) ;;
      *) have "$need" || echo "$need" ;;
    esac
  done
}

install_system_packages() {
  local manager packages answer=n install sudo=
  for manager in apt-get dnf pacman brew ""; do have "$manager" && break; done
  packages=$(missing_packages "$manager" "$@" | xargs)
  [ -n "$packages" ] || return 0
  case $manager in
    apt-get) install="env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends" ;;
    dnf) install="dnf install -y" ;;
    pacman) install="pacman -S --needed --noconfirm" ;;
    brew) install="brew install" ;;
    *) echo "Please install these yourself: $packages" >&2 && return 0 ;;
  esac
  echo "Helpr will install these system packages with $manager: $packages" >&2
  [ "$(id -u)" = 0 ] || [ "$manager" = brew ] || sudo=sudo
  if [ "$(id -u)" = 0 ] || [ -n "${CI:-}" ]; then
    answer=y
  elif [ -t 0 ]; then
    read -r -p "Go ahead? [Y/n] " answer
  fi
  case ${answer:-y} in
    [yY]*) ;;
    *) echo "Not installed. 'helpr doctor' says what is missing without them." >&2 && return 0 ;;
  esac
  # One broken third-party repository fails the update without harming the install.
  [ "$manager" != apt-get ] || $sudo apt-get update -qq >&2 </dev/null || true
  $sudo $install $packages >&2 </dev/null || fail "could not install $packages. Install them, then run this again."
}

find_python() {
  for python in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return 0
  done
  fail "needs Python 3.11 or newer. Install it, or name it in PYTHON."
}

# install_helpr VENV EXTRAS [OPTION...]
install_helpr() {
  local venv=$1 extras=$2
  shift 2
  if ! "$venv/bin/python" -m uv --version >/dev/null 2>&1; then
    echo "Creating ${venv##*/} and installing Helpr's libraries..." >&2
    "$python" -m venv --clear "$venv"
    "$venv/bin/python" -m pip install -q --disable-pip-version-check -c "$root/constraints.txt" uv >&2 </dev/null
  fi
  (cd "$root" && "$venv/bin/uv" pip install -q --compile-bytecode --python "$venv/bin/python" \
    -c constraints.txt -e ".$extras" "$@" </dev/null)
  "$venv/bin/python" -m compileall -q "$root"/{actions,assistant,nlu,policies}
}
