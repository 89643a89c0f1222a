import { createSocket } from 'node:dgram';
import { type EventEmitter, once } from 'node:events';
import { type AddressInfo, createServer, Socket } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { cachedAdapters } from './adapter-cache';
import { pickBroadcastHosts, rankLanAddresses, THIS_MACHINE } from './interfaces';
import { LOOPBACK, type Network, type Stream, type StreamEvents } from './network';

/** Windows reports a port that another program holds, or that the system reserves, as EACCES. */
const TAKEN = ['EADDRINUSE', 'EACCES'];

/** Reserved for documentation, so only the default route leads to it. */
const FAR_AWAY = { host: '192.0.2.1', port: 9 };

/** The source address of the default route, or null if there is none. Connecting a UDP socket sends nothing. */
async function routedAddress(): Promise<string | null> {
  const socket = createSocket('udp4');
  try {
    socket.connect(FAR_AWAY.port, FAR_AWAY.host);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    return null;
  } finally {
    socket.close();
  }
}

function wrapStream(socket: Socket, events: StreamEvents): Stream {
  let reason = 'closed';
  socket.setNoDelay(true);
  socket.on('data', events.data);
  socket.on('error', (error: NodeJS.ErrnoException) => (reason = error.code ?? error.message));
  socket.on('close', () => events.closed(reason));
  return {
    remoteHost: () => socket.remoteAddress ?? '',
    unsentBytes: () => socket.writableLength,
    write: (bytes) => void socket.write(bytes),
    destroy: () => void socket.destroy(),
  };
}

/** Whether the socket came up. It is closed if it did not. */
async function comesUp(socket: EventEmitter & { close: () => unknown }): Promise<boolean> {
  try {
    await once(socket, 'listening');
    return true;
  } catch (error) {
    socket.close();
    if (TAKEN.includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

/** Real IPv4 sockets. */
export function nodeNetwork(loopbackOnly: boolean): Network {
  const bindHost = loopbackOnly ? LOOPBACK : '0.0.0.0';
  const mayReach = (host: string): boolean => !loopbackOnly || host === LOOPBACK;
  const adapters = cachedAdapters();
  let routed: string | null = null;
  let hasListened = false;
  const readRoute = async (): Promise<void> => {
    if (!loopbackOnly) routed = await routedAddress();
  };
  return {
    loopbackOnly,
    wait,
    lanAddresses: () => {
      if (hasListened) void readRoute();
      return loopbackOnly ? [THIS_MACHINE] : rankLanAddresses(adapters(), routed);
    },
    broadcastHosts: () => (loopbackOnly ? [LOOPBACK] : pickBroadcastHosts(adapters())),

    async bind(port, events) {
      const socket = createSocket('udp4');
      const up = comesUp(socket);
      socket.bind(port, bindHost);
      if (!(await up)) return null;
      socket.setBroadcast(!loopbackOnly);
      socket.on('message', (bytes, from) => events.datagram({ host: from.address, port: from.port }, bytes));
      socket.on('error', (error) => events.broken(error.message));
      let open = true;
      return {
        port: socket.address().port,
        send: (to, bytes) => {
          // A datagram that cannot be sent is simply lost. The callback keeps that from being raised as an error.
          if (open && mayReach(to.host) && to.port > 0) socket.send(bytes, to.port, to.host, () => undefined);
        },
        close: () => {
          // Node hands a datagram to the system on the next tick, and closing now would lose the last ones.
          if (open) process.nextTick(() => socket.close());
          open = false;
        },
      };
    },

    async listen(port, events) {
      // So that the first code is already the right one.
      await readRoute();
      hasListened = true;
      const server = createServer((socket) => events.connection((streamEvents) => wrapStream(socket, streamEvents)));
      if (!(await comesUp(server.listen(port, bindHost)))) return null;
      server.on('error', (error) => events.broken(error.message));
      return { port: (server.address() as AddressInfo).port, close: () => void server.close() };
    },

    dial({ host, port }, events) {
      const socket = new Socket();
      const stream = wrapStream(socket, events);
      if (mayReach(host)) socket.connect({ host, port, family: 4 });
      else socket.destroy(new Error('not a loopback address'));
      return stream;
    },
  };
}
