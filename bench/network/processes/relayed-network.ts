import { LOOPBACK, type Network } from '../../../src-main/transport/local/network';
import { nodeNetwork } from '../../../src-main/transport/local/node-network';
import { labelled, readLabel } from '../relay/label';
import type { Endpoint } from '../relay/relay';
import { tell } from './serve';

/** The game's real sockets, with all that they send going by way of the relay. A beacon has nobody to go to. */
export function relayedNetwork(endpoint: Endpoint): Network {
  const real = nodeNetwork(true);
  return {
    ...real,
    broadcastHosts: () => [],

    async bind(port, events) {
      const socket = await real.bind(port, {
        ...events,
        datagram: (_, bytes) => {
          const label = readLabel(bytes);
          events.datagram({ host: LOOPBACK, port: label.port }, label.payload);
        },
      });
      if (!socket) return null;
      tell({ type: 'listening', port: socket.port });
      return {
        ...socket,
        send: (to, bytes) => socket.send({ host: LOOPBACK, port: endpoint.udp }, labelled(to.port, bytes)),
      };
    },

    dial(to, events) {
      const stream = real.dial({ host: LOOPBACK, port: endpoint.tcp }, events);
      stream.write(labelled(to.port));
      return stream;
    },
  };
}
