#!/bin/sh
# What Steam launches on Linux. Our switches go first, so that one from the player's launch options outranks them.
here=$(dirname -- "$(readlink -f -- "$0")")

overlay=yes
sandbox=yes
for argument; do
  case "$argument" in
    --no-overlay | --no-steam) overlay=no ;;
    --no-sandbox) sandbox=no ;;
  esac
done

case "$overlay:${LD_PRELOAD:-}" in
  no:*gameoverlayrenderer*)
    LD_PRELOAD=$(printf '%s' "$LD_PRELOAD" | LD_PRELOAD='' sed 's/[^:]*gameoverlayrenderer[^:]*//g')
    ;;
  yes:*gameoverlayrenderer*)
    # Steam's overlay library is reported to hang a sandboxed GPU process. The overlay needs the GPU's work done in the
    # main process, outside any sandbox, so this gives up nothing more. The page keeps its own sandbox.
    set -- --disable-gpu-sandbox "$@"
    # The overlay can draw only on X11, and Electron would choose Wayland where there are both.
    if [ -n "${DISPLAY:-}" ]; then set -- --ozone-platform=x11 "$@"; fi
    ;;
esac

# The sandbox needs user namespaces, or a setuid helper, which Steam cannot install. The game is started all the same,
# since an AppArmor profile may allow it what `unshare` is refused.
if [ "$sandbox" = yes ] && [ ! -u "$here/chrome-sandbox" ] && command -v unshare >/dev/null &&
  ! LD_PRELOAD='' unshare --user --map-root-user true 2>/dev/null; then
  cat >&2 <<ADVICE
moonshot-derby: this system restricts user namespaces, which Chromium's sandbox needs. If the game does not start, run
  sudo chown root:root "$here/chrome-sandbox" && sudo chmod 4755 "$here/chrome-sandbox"
or give "$here/moonshot-derby" an AppArmor profile that allows "userns".
To play without the sandbox, put --no-sandbox in the game's launch options.
ADVICE
fi

exec "$here/moonshot-derby" "$@"
