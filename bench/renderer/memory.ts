import { once } from 'node:events';
import { WebSocket } from 'ws';
import { FULL_RUN } from './clips';
import { firstMatch, openProbed, type ProbedPage, withRig } from './rig';

const RUNS = 10;
const SPEED = 100;
const RUN_TIMEOUT_MS = 300_000;
/** For the results to count up, and the last sounds to end. */
const SETTLE_MS = 1000;

export interface Held {
  mainHeapBytes: number;
  pageHeapBytes: number;
  gpuResources: number;
}

type Inspect = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<unknown>;

async function liveHeapBytes(inspect: Inspect): Promise<number> {
  await inspect('HeapProfiler.collectGarbage');
  return ((await inspect('Runtime.getHeapUsage')) as { usedSize: number }).usedSize;
}

async function mainHeapBytes(inspectorUrl: string): Promise<number> {
  const socket = new WebSocket(inspectorUrl);
  await once(socket, 'open');
  try {
    return await liveHeapBytes(async (method) => {
      socket.send(JSON.stringify({ id: 1, method }));
      const [reply] = (await once(socket, 'message')) as [Buffer];
      return (JSON.parse(String(reply)) as { result: unknown }).result;
    });
  } finally {
    socket.close();
  }
}

async function playFullRun({ page, probe }: ProbedPage, first: boolean): Promise<void> {
  const before = await probe.evaluate((it) => it.run()?.id);
  await probe.evaluate((it, args) => it.request(...args), [first ? 'playSolo' : 'start', FULL_RUN] as const);
  await page.waitForFunction(([it, id]) => it.run()?.over && it.run()?.id !== id, [probe, before] as const, {
    polling: 250,
    timeout: RUN_TIMEOUT_MS,
  });
  const inning = await probe.evaluate((it) => it.run()?.inning);
  if (inning !== FULL_RUN.innings) throw new Error(`A Full run ended early, in inning ${String(inning)}`);
  await page.getByRole('dialog', { name: 'Results' }).waitFor();
  await page.waitForTimeout(SETTLE_MS);
}

/** What is held at the results of each run, with one game and one page throughout. */
export function measureMemory(runs = RUNS): Promise<Held[]> {
  const env = { NODE_OPTIONS: '--inspect=127.0.0.1:0' };
  return withRig({ args: ['--speed', String(SPEED)], env }, async (rig) => {
    const inspectorUrl = await firstMatch(rig.game.stderr, /ws:\S+/);
    // The top tier makes the most resources, and makes the same ones whether or not it paints.
    const probed = await openProbed(rig, 'high', false);
    const session = await probed.page.context().newCDPSession(probed.page);
    const held: Held[] = [];
    while (held.length < runs) {
      await playFullRun(probed, held.length === 0);
      held.push({
        mainHeapBytes: await mainHeapBytes(inspectorUrl),
        pageHeapBytes: await liveHeapBytes((method) => session.send(method)),
        gpuResources: await probed.probe.evaluate((it) => it.gpuResources()),
      });
    }
    return held;
  });
}
