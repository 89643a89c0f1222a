#!/bin/sh
# What Steam launches on Linux. Our switches go first, so that one from the player's launch options outranks them.
here=$(dirname -- "$(readlink -f -- "$0")")

# Steam's overlay library is reported to hang Chromium's sandboxed GPU start-up. The page keeps its own sandbox.
case "${LD_PRELOAD:-}" in
  *gameoverlayrenderer*)
    set -- --disable-gpu-sandbox "$@"
    # The overlay can draw only on X11, and Electron would choose Wayland where there are both.
    if [ -n "${DISPLAY:-}" ]; then set -- --ozone-platform=x11 "$@"; fi
    ;;
esac

# The sandbox needs user namespaces, or a setuid helper, which Steam cannot install. With neither, Chromium will not start.
if [ ! -u "$here/chrome-sandbox" ] && command -v unshare >/dev/null &&
  ! LD_PRELOAD='' unshare --user --map-root-user true 2>/dev/null; then
  echo "moonshot-derby: this system allows no user namespaces, so Chromium's sandbox is off" >&2
  set -- --no-sandbox "$@"
fi

exec "$here/moonshot-derby" "$@"
