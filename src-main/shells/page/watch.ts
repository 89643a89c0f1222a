import { watchFile } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MAX_PORT } from '@shared/bridge/settings';
import { orNull } from '@shared/core/result';
import { PAGE_FILE } from './files';

/** `npm run dev` sets this to the JSON of a `Watch`. */
export const WATCH_VARIABLE = 'MOONSHOT_DERBY_WATCH';
const POLL_INTERVAL_MS = 200;

/** The port and the token stay the same across restarts, so that the open tab finds the app again. */
const watchSchema = z.object({ port: z.int().min(1).max(MAX_PORT), token: z.string().min(32), restarted: z.boolean() });
export type Watch = z.infer<typeof watchSchema>;

export function readWatch(env: NodeJS.ProcessEnv): Watch | null {
  return orNull(() => watchSchema.parse(JSON.parse(env[WATCH_VARIABLE] ?? '')));
}

/** This polls, because a build replaces the whole folder, and a watcher would stay with the old one. */
export function onPageRebuilt(pageFolder: string, listener: () => void): void {
  watchFile(join(pageFolder, PAGE_FILE), { interval: POLL_INTERVAL_MS, persistent: false }, (stats) => {
    if (stats.isFile()) listener();
  });
}
