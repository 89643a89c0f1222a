import { MAX_PORT } from '@shared/bridge/settings';
import type { DatagramSocket, ListenerEvents, Network, SocketEvents } from './network';

/** How many ports are tried before giving up. */
const MAX_TRIES = 64;

/** Takes TCP and UDP on one port number: the first from `firstPort` on which both are free, or any if that is 0. */
export async function openEndpoint(
  network: Network,
  firstPort: number,
  events: SocketEvents & ListenerEvents,
): Promise<DatagramSocket> {
  for (let tries = 0; tries < MAX_TRIES && firstPort + tries <= MAX_PORT; tries++) {
    const listener = await network.listen(firstPort === 0 ? 0 : firstPort + tries, events);
    if (!listener) continue;
    const socket = await network.bind(listener.port, events).catch((error: unknown) => {
      listener.close();
      throw error;
    });
    if (!socket) {
      listener.close();
      continue;
    }
    const close = (): void => {
      listener.close();
      socket.close();
    };
    return { ...socket, close };
  }
  throw new Error(`no free port from ${firstPort} on`);
}
