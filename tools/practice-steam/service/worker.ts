import { createServer } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';
import { SteamWorld } from '../world';
import type { ControlReply, ControlRequest, ServiceEvent, ServiceSetup } from './controls';
import { Service } from './service';

const { socketPath, options, controlPort, replyCount } = workerData as ServiceSetup;

function report(event: ServiceEvent): void {
  parentPort?.postMessage(event);
}

const world = new SteamWorld({ ...options, onInviteDialog: (dialog) => report({ type: 'inviteDialog', dialog }) });
const service = new Service(world);

function obey({ name, args }: ControlRequest): ControlReply {
  try {
    return { value: service.act((): unknown => Reflect.apply(world[name].bind(world), undefined, args)) };
  } catch (error) {
    return { error };
  }
}

controlPort.on('message', (request: ControlRequest) => {
  controlPort.postMessage(obey(request));
  Atomics.add(replyCount, 0, 1);
  Atomics.notify(replyCount, 0);
});

createServer((socket) => service.serve(socket)).listen(socketPath, () => report({ type: 'listening' }));
