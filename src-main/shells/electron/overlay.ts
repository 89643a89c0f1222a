import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';

// Steam's overlay needs Chromium's GPU work in the main process, where a driver's crash ends the whole game.

/** A start that lasts this long has survived the overlay's hooks. */
export const PROBATION_MS = 30_000;
/** A forced quit looks like a crash, and drivers get mended, so the overlay is not given up for good. */
export const PAUSE_DAYS = 7;
const DAY_MS = 86_400_000;

export interface OverlayFacts {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  /** Chromium's `--ozone-platform`, or empty. */
  ozonePlatform: string;
  /** False under `--no-overlay`. */
  wanted: boolean;
  steamIsOn: boolean;
  crashedLately: boolean;
}

export type OverlayChoice = 'on' | 'unwanted' | 'noSteam' | 'unsupported' | 'notPreloaded' | 'wayland' | 'crashed';

/** `on` if the overlay's switches can help, and otherwise the reason to leave them out. */
export function chooseOverlay({
  platform,
  env,
  ozonePlatform,
  wanted,
  steamIsOn,
  crashedLately,
}: OverlayFacts): OverlayChoice {
  if (!wanted) return 'unwanted';
  if (!steamIsOn) return 'noSteam';
  if (platform !== 'win32' && platform !== 'linux') return 'unsupported';
  if (platform === 'linux') {
    // On Windows, Steam's library loads the overlay. Here only Steam's own launch does.
    if (!env.LD_PRELOAD?.includes('gameoverlayrenderer')) return 'notPreloaded';
    const chosen = ozonePlatform === '' || ozonePlatform === 'auto' ? env.XDG_SESSION_TYPE : ozonePlatform;
    if (chosen === 'wayland') return 'wayland';
  }
  return crashedLately ? 'crashed' : 'on';
}

/** A native crash runs none of our code, so it is known by the marker file that it leaves behind. */
export function hasFreshMarker(markerFile: string, dateMs: number): boolean {
  return existsSync(markerFile) && Math.abs(dateMs - statSync(markerFile).mtimeMs) < PAUSE_DAYS * DAY_MS;
}

/** Without a marker a crash goes unnoticed, which is better than a game that does not start. */
function ignoringFailure(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.warn(error);
  }
}

/** Writes the marker, and removes it after the probation. Returns the function that removes it at a clean exit. */
export function beginProbation(markerFile: string): () => void {
  const pass = (): void => ignoringFailure(() => rmSync(markerFile, { force: true, maxRetries: 3 }));
  ignoringFailure(() => writeFileSync(markerFile, '', { flush: true }));
  setTimeout(pass, PROBATION_MS).unref();
  return pass;
}
