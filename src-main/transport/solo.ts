import type { Transport, TransportEvent } from './transport';

/** The transport of a session with one player: it is up at once, and nobody else is ever there. */
export function soloTransport(): Transport {
  const events: TransportEvent[] = [
    { type: 'room', room: { code: '', address: null, contacts: [], members: [], listed: null } },
  ];
  const nothing = (): void => undefined;
  return {
    poll: () => events.splice(0),
    send: nothing,
    locate: nothing,
    publish: nothing,
    close: () => Promise.resolve(),
  };
}
