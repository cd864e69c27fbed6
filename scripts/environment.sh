# shellcheck shell=sh
# Sourced by play and test: keeps a Python environment in step with the checkout at $root.

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
is_recent_python() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# Changes when a file under the given paths is edited, added, renamed or removed.
fingerprint() {
  find "$@" -type f ! -path '*/__pycache__/*' ! -path '*.egg-info/*' ! -name '*.so' ! -name '*.c' \
    -exec cksum {} + 2>/dev/null | LC_ALL=C sort | cksum
}

# Does nothing if the environment is there, with a Python that still runs.
create_environment() {
  is_recent_python "$1/bin/python" && return
  if have uv; then
    uv venv --quiet --no-project --clear --python '>=3.11' "$1"
    return
  fi
  for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    if is_recent_python "$python"; then
      "$python" -m venv --clear --without-pip "$1"
      return
    fi
  done
  fail "Minewise needs Python 3.11 or newer, and none is on PATH. Install one, or install uv."
}

# install_into ENVIRONMENT FINGERPRINT ARGUMENTS...: does nothing if that state is installed.
install_into() {
  environment=$1 wanted=$2
  shift 2
  python=$environment/bin/python
  if [ -x "$python" ] && [ "$(cat "$environment/installed" 2>/dev/null)" = "$wanted" ]; then
    return
  fi
  say "Installing Minewise into $environment ..."
  create_environment "$environment"
  python=$environment/bin/python
  rm -f "$environment/installed"
  if have uv; then
    uv pip install --quiet --python "$python" --reinstall-package minewise "$@"
  else
    "$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip >/dev/null 2>&1 ||
      fail "This Python comes without pip. On Debian or Ubuntu, run: sudo apt-get install python3-venv"
    # Unlike --no-compile, the variable also reaches the pip that installs the build's tools.
    PIP_COMPILE=0 "$python" -m pip install --quiet --disable-pip-version-check "$@"
  fi || fail "The install failed, for the reason above. It needs a connection to the package index."
  printf '%s\n' "$wanted" >"$environment/installed"
}
