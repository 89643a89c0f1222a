// Steam announces its overlay with callback 331, which the addon's pump discards, and the flat API has no call that says
// whether it is open (`BOverlayNeedsPresent` is also true for a toast). The library that Steam injects to draw the overlay
// exports the answer. Valve does not document those exports, so any doubt here reads as "closed".
import { attempt, type Result } from '@shared/core/result';
import { type FindFunction, type FlatApi, loadNativeLibrary } from './flat-api';

const QUERIES = ['SteamOverlayIsUsingKeyboard', 'SteamOverlayIsUsingMouse', 'SteamOverlayIsUsingGamepad'];

/** On Linux and macOS it is preloaded, so its symbols are global. */
function loadOverlayLibrary(): FindFunction {
  return loadNativeLibrary(process.platform === 'win32' ? 'GameOverlayRenderer64.dll' : null);
}

/** The overlay library's own answers, or why there are none. Call it once `IsOverlayEnabled` is true. */
export function openOverlayQuery(load: () => FindFunction = loadOverlayLibrary): Result<() => boolean, string> {
  return attempt(() => {
    const find = load();
    const queries = QUERIES.map((name) => find(name, 'bool', []));
    return () => queries.some((query) => query());
  });
}

/** Returns the function that says whether Steam's overlay has the player's input. */
export function overlayReader(status: FlatApi['overlayStatus'], load?: () => FindFunction): () => boolean {
  let query: ReturnType<typeof openOverlayQuery> | null = null;
  let seenClosed = false;
  return () => {
    if (!status.ok || !status.value.IsOverlayEnabled()) return false;
    query ??= openOverlayQuery(load);
    const open = query.ok && query.value();
    // A library that always says "open" must not lock the player out.
    seenClosed ||= !open;
    return open && seenClosed;
  };
}
