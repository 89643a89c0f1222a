import type { LanAddress } from '@shared/bridge/view';

export const LOOPBACK = '127.0.0.1';

export interface Address {
  host: string;
  port: number;
}

export function addressText({ host, port }: Address): string {
  return `${host}:${port}`;
}

export interface StreamEvents {
  data: (bytes: Uint8Array) => void;
  closed: (reason: string) => void;
}

/** A TCP connection. It may be written to before it has connected. */
export interface Stream {
  /** The other end's IP address, once connected. */
  remoteHost: () => string;
  unsentBytes: () => number;
  write: (bytes: Uint8Array) => void;
  /** Closes at once, and loses what is unsent. */
  destroy: () => void;
}

export interface DatagramSocket {
  port: number;
  send: (to: Address, bytes: Uint8Array) => void;
  close: () => void;
}

export interface Listener {
  port: number;
  close: () => void;
}

export interface SocketEvents {
  datagram: (from: Address, bytes: Uint8Array) => void;
  /** The socket is of no more use. */
  broken: (reason: string) => void;
}

export interface ListenerEvents {
  /** `open` attaches to the connection. */
  connection: (open: (events: StreamEvents) => Stream) => void;
  broken: (reason: string) => void;
}

/** The machine's sockets. Binding port 0 takes any free one; binding one that is taken gives null. */
export interface Network {
  /** Nothing is sent to, or heard from, any address but 127.0.0.1. */
  loopbackOnly: boolean;
  /** The addresses at which other machines may reach this one, the likeliest first. Never empty. */
  lanAddresses: () => LanAddress[];
  broadcastHosts: () => string[];
  bind: (port: number, events: SocketEvents) => Promise<DatagramSocket | null>;
  listen: (port: number, events: ListenerEvents) => Promise<Listener | null>;
  dial: (to: Address, events: StreamEvents) => Stream;
  wait: (ms: number) => Promise<void>;
}
