#!/bin/sh
# Installs the real programs that the tests drive, where apt can; elsewhere it says what to get.
missing=""
command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
    command -v google-chrome >/dev/null || missing="$missing chromium"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ||
    missing="$missing postgresql"
command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || missing="$missing nginx-light"
if command -v dpkg >/dev/null; then
    for font in fonts-wqy-microhei fonts-symbola; do
        dpkg -s "$font" >/dev/null 2>&1 || missing="$missing $font"
    done
fi
[ -z "$missing" ] && exit 0

sudo=""
[ "$(id -u)" = 0 ] || sudo="sudo -n"
if command -v apt-get >/dev/null && $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null; then
    exit 0
fi
echo "Could not install:$missing. Tests that need them are skipped, and fail in CI." >&2
echo "On Debian: sudo apt-get install$missing" >&2
echo "On macOS: brew install postgresql nginx, and .venv-test/bin/playwright install chromium" >&2
