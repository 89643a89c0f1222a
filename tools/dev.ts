// Runs the game, reloading the page when its source changes and restarting the app when that does:
// npm run dev [-- [--steam] the arguments of moonshot-derby]. Only with --steam does it sign in to the Steam client.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { describeError } from '@shared/core/result';
import { LOOPBACK } from '../src-main/shells/browser/guard';
import { newToken } from '../src-main/shells/browser/server';
import { USAGE_EXIT_CODE } from '../src-main/shells/command-line';
import { onStopSignal } from '../src-main/shells/exit';
import { type Watch, WATCH_VARIABLE } from '../src-main/shells/page/watch';
import { buildPart, type Part } from './bundle';
import { startGame, stopGame } from './children';
import { ROOT } from './paths';
import { watchSources } from './source-watch';

/** Changes that come within this of each other, as when many files are saved, mostly share a build. */
const LOOK_INTERVAL_MS = 300;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const sources = await watchSources(ROOT);

async function rebuild(part: Part): Promise<boolean> {
  if (!sources.hasChanged(part)) return false;
  try {
    await buildPart(part);
    console.error(`Built ${part}`);
    return true;
  } catch (error) {
    console.error(`Could not build ${part}: ${describeError(error)}`);
    return false;
  }
}

const access = { port: await freePort(), token: newToken() };
const stop = new AbortController();
onStopSignal(() => stop.abort());

let game: ChildProcess | undefined;
// A game that crashed comes back with the next change. One that was quit, or given bad arguments, ends the watch.
while (!stop.signal.aborted && game?.exitCode !== 0 && game?.exitCode !== USAGE_EXIT_CODE) {
  // The running shell notices a new page by itself.
  await rebuild('renderer');
  if (await rebuild('main')) {
    const watch: Watch = { ...access, restarted: game !== undefined };
    if (game) await stopGame(game);
    game = startGame(process.argv.slice(2), { [WATCH_VARIABLE]: JSON.stringify(watch) }, 'inherit');
  }
  await delay(LOOK_INTERVAL_MS);
}
await sources.close();
if (game) await stopGame(game);
process.exit(game?.exitCode ?? 0);
