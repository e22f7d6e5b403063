# Sourced by start and check. `find_python VENV` sets $python to the first that Helpr supports.

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

find_python() {
  local said refusal="helpr: needs Python 3.11 to 3.14. Install it, or name it in PYTHON."
  local pythons=("${scripts%/*}/$1/bin/python" python3 python3.14 python3.13 python3.12 python3.11)
  [ -z "${PYTHON:-}" ] || pythons=("$PYTHON")
  for python in "${pythons[@]}"; do
    said=$("$python" "$scripts/supported.py" 2>/dev/null </dev/null) && return 0
    refusal=${said:-$refusal}
  done
  echo "$refusal" >&2
  exit 1
}
