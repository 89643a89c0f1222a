import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, createServer, Socket } from 'node:net';
import { sum } from '@shared/core/list';
import { seededRandom } from '@shared/core/random';
import { LOOPBACK } from '../../../src-main/transport/local/network';
import { nowMs } from '../clock';
import { labelled, readLabel } from './label';
import { Lane, type Weather, Wire } from './wire';

/** The ports at which one process reaches the relay. */
export interface Endpoint {
  tcp: number;
  udp: number;
}

/** Carries every link between named processes on loopback. It delays, loses, cuts and counts. */
export class Relay {
  /** Who listens on each port. Nothing is carried to any other. */
  readonly owners = new Map<number, string>();
  /** The processes whose links are all silent. */
  readonly cut = new Set<string>();
  /** The ports that the relay has sent from. Whatever a process hears from another went around it. */
  readonly ownPorts = new Set<number>();
  private readonly wires = new Map<string, { ends: string[]; wire: Wire }>();
  private readonly closers: (() => void)[] = [];
  private closed = false;

  constructor(private readonly weather: Weather) {}

  /** With `onlyPort`, connections carry no label and all lead there. */
  async openEndpoint(name: string, onlyPort?: number): Promise<Endpoint> {
    const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
      const dialledAtMs = nowMs();
      this.keep(near);
      if (onlyPort !== undefined) return this.connect(name, near, onlyPort, dialledAtMs);
      near.once('data', (bytes: Buffer) => {
        const { port, payload } = readLabel(bytes);
        this.connect(name, near, port, dialledAtMs);
        if (payload.length > 0) near.emit('data', payload);
      });
    });
    const socket = createSocket('udp4', (bytes, from) => {
      const { port, payload } = readLabel(bytes);
      const owner = this.owners.get(port);
      if (owner === undefined) return;
      this.wire(name, owner).datagram(payload.length, () => {
        if (!this.closed) socket.send(labelled(from.port, payload), port, LOOPBACK);
      });
    });
    await Promise.all([once(server.listen(0, LOOPBACK), 'listening'), once(socket.bind(0, LOOPBACK), 'listening')]);
    this.closers.push(
      () => server.close(),
      () => socket.close(),
    );
    this.ownPorts.add(socket.address().port);
    return { tcp: (server.address() as AddressInfo).port, udp: socket.address().port };
  }

  /** TCP and UDP payload so far, up and down, on all of one process's links. */
  payloadBytes(name: string): number {
    return sum([...this.wires.values()].map(({ ends, wire }) => (ends.includes(name) ? wire.payloadBytes : 0)));
  }

  close(): void {
    this.closed = true;
    for (const close of this.closers) close();
  }

  private wire(from: string, to: string): Wire {
    const key = `${from}>${to}`;
    const isCut = (): boolean => !this.closed && (this.cut.has(from) || this.cut.has(to));
    const wire = this.wires.get(key)?.wire ?? new Wire(this.weather, seededRandom(this.wires.size), isCut);
    this.wires.set(key, { ends: [from, to], wire });
    return wire;
  }

  private keep(socket: Socket): Socket {
    this.closers.push(() => socket.destroy());
    // An error is followed by `close`, which is passed on.
    return socket.on('error', () => undefined);
  }

  /** The dialler's first bytes leave a round trip after it dialled, and the listener accepts as they arrive. */
  private connect(name: string, near: Socket, port: number, dialledAtMs: number): void {
    const owner = this.owners.get(port);
    if (owner === undefined) return void near.destroy();
    const far = this.keep(new Socket({ allowHalfOpen: true }).setNoDelay(true));
    const up = new Lane(this.wire(name, owner), dialledAtMs + this.weather.roundTripMs);
    up.send(0, () => {
      if (!this.closed) far.connect(port, LOOPBACK, () => this.ownPorts.add(far.localPort ?? 0));
    });
    pipe(near, up, far);
    pipe(far, new Lane(this.wire(owner, name), 0), near);
  }
}

function pipe(from: Socket, lane: Lane, to: Socket): void {
  from.on('data', (bytes) => lane.send(bytes.length, () => to.write(bytes)));
  for (const event of ['end', 'close']) from.on(event, () => lane.send(0, () => to.end()));
}
