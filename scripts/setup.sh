# Sourced by scripts/run, scripts/test and .ci/run. Makes .venv and installs what is missing.
# It prints to standard error and reads no input, so a piped game is not disturbed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

fail() {
  echo "$*" >&2
  exit 1
}

# Installs the Debian packages that are missing, or names the command that would.
need_debian() {
  command -v apt-get >/dev/null || return 0
  local package missing="" sudo=""
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || fail "Run this, then try again: sudo apt-get install$missing"
    sudo="sudo -n"
  fi
  echo "Installing$missing" >&2
  { $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
  } </dev/null >&2 || fail "Run this, then try again: sudo apt-get install$missing"
}

make_venv() {
  [ ! -x "$venv/bin/pip" ] || return 0
  local python
  for python in python3 python3.13 python3.12 python3.11 ""; do
    [ -n "$python" ] || fail "Facilitator needs Python 3.11 or newer on the PATH."
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
  "$python" -m venv "$venv" </dev/null >&2
}

# Installs the project with the given extras ("" or "speech,dev"), unless that is already done.
need_python() {
  make_venv
  local stamp=$venv/installed-${1:-core} wanted
  wanted=$(cat "$root/pyproject.toml" "$root/scripts/constraints.txt" | cksum)
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  echo "Installing Python packages into $venv" >&2
  "$venv/bin/pip" install -q -c "$root/scripts/constraints.txt" -e "$root${1:+[$1]}" </dev/null >&2
  echo "$wanted" >"$stamp"
}
