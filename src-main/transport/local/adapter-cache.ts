import os from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Interfaces } from './interfaces';

/** Source text, because the game is bundled into one file. It is evaluated as whichever kind of module Node defaults to. */
const WORKER_SOURCE = `Promise.all([import('node:os'), import('node:worker_threads')]).then(([os, { parentPort }]) =>
  parentPort.on('message', () => {
    try {
      parentPort.postMessage(os.networkInterfaces());
    } catch {
      parentPort.postMessage(null);
    }
  }),
);`;

/**
 * Node lists network adapters only synchronously, which on Windows takes many frames' time. The function that this
 * makes does so once, as the first session opens. Later calls give the last list, and have a worker thread renew it.
 */
export function cachedAdapters(): () => Interfaces {
  let adapters: Interfaces = {};
  let worker: Worker | null = null;
  let renewing = false;
  return () => {
    if (!worker) {
      adapters = os.networkInterfaces();
      worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [] }).on('message', (listed: Interfaces | null) => {
        adapters = listed ?? adapters;
        renewing = false;
      });
      worker.unref();
    } else if (!renewing) {
      renewing = true;
      worker.postMessage(null);
    }
    return adapters;
  };
}
