import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { InviteDialog } from '../world';
import { CONTROLS, type ControlReply, type Controls, type ServiceEvent, type ServiceSetup } from './controls';

const CONTROL_TIMEOUT_MS = 20_000;

export interface ServiceThread {
  controls: Controls;
  stop: () => Promise<void>;
}

/** A worker gets none of its parent's TypeScript support, whether that came from Vitest, Playwright or tsx. */
function bootScript(): string {
  const loader = JSON.stringify(createRequire(import.meta.url).resolve('tsx/cjs'));
  const entry = JSON.stringify(fileURLToPath(new URL('worker.ts', import.meta.url)));
  return `require(${loader}); require(${entry});`;
}

/** Games block on the service, so it has a thread of its own: they keep going even while the caller is blocked. */
export async function startServiceThread(
  socketPath: string,
  options: ServiceSetup['options'],
  onInviteDialog?: (dialog: InviteDialog) => void,
): Promise<ServiceThread> {
  const { port1: port, port2: controlPort } = new MessageChannel();
  const replyCount = new Int32Array(new SharedArrayBuffer(4));
  const workerData: ServiceSetup = { socketPath, options, controlPort, replyCount };
  const worker = new Worker(bootScript(), { eval: true, execArgv: [], workerData, transferList: [controlPort] });
  worker.on('message', (event: ServiceEvent) => {
    if (event.type === 'inviteDialog') onInviteDialog?.(event.dialog);
  });
  await once(worker, 'message');

  let stopped = false;
  function call(name: keyof Controls, args: unknown[]): unknown {
    if (stopped) throw new Error('Practice Steam has stopped');
    const repliesSoFar = Atomics.load(replyCount, 0);
    port.postMessage({ name, args });
    // In a loop, because the wake-up for the previous reply can come after its count was already seen.
    while (Atomics.load(replyCount, 0) === repliesSoFar) {
      // A late reply would be taken for the answer to the next control, so there is no going on.
      stopped = Atomics.wait(replyCount, 0, repliesSoFar, CONTROL_TIMEOUT_MS) === 'timed-out';
      if (stopped) throw new Error(`Practice Steam did not answer ${name}`);
    }
    const reply = receiveMessageOnPort(port)?.message as ControlReply;
    if ('error' in reply) throw reply.error;
    return reply.value;
  }

  const entries = CONTROLS.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return {
    controls: Object.fromEntries(entries) as Controls,
    stop: async () => {
      stopped = true;
      port.close();
      await worker.terminate();
    },
  };
}
