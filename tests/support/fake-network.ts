import type { Network } from '../../src-main/transport/local/network';
import type { FakeProcess } from './fake-process';
import type { Machine } from './machine';
import type { World } from './world';

// These addresses exist only inside the test: no real socket is ever opened.
export const SUBNET = '192.0.2.';
const BROADCAST = `${SUBNET}255`;
const FIRST_RETRANSMIT_MS = 200;
const GIVE_UP_MS = 30_000;

/** One end of a TCP connection. Segments arrive in order, and a lost one is sent again after a growing delay. */
class FakeStream {
  far: FakeStream | null = null;
  events = null;
  open = true;
  private readonly unsent = [];
  private arrivalMs = 0;
  private stuck = false;

  constructor(
    readonly network: FakeNetwork,
    readonly remote: Machine | undefined,
  ) {
    network.streams.add(this);
  }

  remoteHost = () => this.remote.ip;
  unsentBytes = () => 0;
  write = (bytes) => this.transmit(() => this.far?.receive(() => this.far.events.data(bytes)));

  destroy = () => {
    if (!this.open) return;
    // What was still waiting to be sent again goes with the socket.
    this.unsent.length = 0;
    this.transmit(() => this.far?.receive(() => this.far.drop('closed')));
    this.drop('closed');
  };

  drop(reason) {
    if (!this.open) return;
    this.open = false;
    this.network.streams.delete(this);
    this.network.process.after(0, () => this.events.closed(reason));
  }

  receive(task) {
    this.network.process.run(() => this.open && task());
  }

  transmit(deliver) {
    if (!this.open) return;
    this.unsent.push(deliver);
    if (!this.stuck) this.flush(FIRST_RETRANSMIT_MS);
  }

  /** Holds back what is written meanwhile. */
  connectIn(delayMs) {
    this.stuck = true;
    this.network.world.scheduler.after(delayMs, () => this.flush(FIRST_RETRANSMIT_MS));
  }

  private flush(retryMs) {
    const { world, machine } = this.network;
    for (this.stuck = false; this.unsent.length > 0; retryMs = FIRST_RETRANSMIT_MS) {
      // Without its acknowledgements, TCP gets nothing through a link that is cut in either direction.
      const [delayMs] =
        this.remote && !world.wires.isCut(this.remote, machine) ? world.wires.delaysMs(machine, this.remote) : [];
      if (delayMs === undefined) {
        this.stuck = true;
        if (retryMs < GIVE_UP_MS) world.scheduler.after(retryMs, () => this.flush(retryMs * 2));
        return;
      }
      this.arrivalMs = Math.max(this.arrivalMs, world.nowMs + delayMs);
      world.scheduler.at(this.arrivalMs, this.unsent.shift());
    }
  }
}

/** One process's sockets. */
export class FakeNetwork implements Network {
  readonly loopbackOnly = false;
  readonly sockets = new Map();
  readonly listeners = new Map();
  readonly streams = new Set<FakeStream>();
  /** Ports that some other program holds. */
  readonly taken = new Set();
  beaconsSent = 0;

  constructor(
    readonly world: World,
    readonly machine: Machine,
    readonly process: FakeProcess,
  ) {}

  get openCount() {
    return this.sockets.size + this.listeners.size + this.streams.size;
  }

  lanAddresses = () => [{ address: this.machine.ip, adapter: 'Wi-Fi' }];
  broadcastHosts = () => [BROADCAST];
  wait = (ms) => this.process.later(ms);

  bind = (port, events) => {
    const send = (to, bytes) => this.sockets.get(port) === events && this.sendDatagram(port, to, bytes);
    return this.process.later(0, () => this.claim(this.sockets, port, events, { send }));
  };

  listen = (port, events) =>
    this.process.later(0, () => this.claim(this.listeners, port || this.machine.nextPort++, events));

  dial = ({ host, port }, events) => {
    const stream = new FakeStream(this, this.world.machineAt(host, this.machine));
    stream.events = events;
    if (this.world.wires.connectMs > 0) stream.connectIn(this.world.wires.connectMs);
    stream.transmit(() => {
      const target = stream.remote.network;
      const listener = target.listeners.get(port);
      if (!listener) return stream.receive(() => stream.drop('ECONNREFUSED'));
      const far = new FakeStream(target, this.machine);
      [stream.far, far.far] = [far, stream];
      target.process.run(() => listener.connection((farEvents) => Object.assign(far, { events: farEvents })));
    });
    return stream;
  };

  /** The system closes a dead process's sockets. */
  closeAll() {
    for (const stream of this.streams) stream.destroy();
    this.sockets.clear();
    this.listeners.clear();
  }

  private claim(ports, port, events, extras = {}) {
    if (ports.has(port) || this.taken.has(port)) return null;
    ports.set(port, events);
    return { port, close: () => ports.get(port) === events && ports.delete(port), ...extras };
  }

  private sendDatagram(fromPort, { host, port }, bytes) {
    const { world, machine } = this;
    if (host === BROADCAST) this.beaconsSent++;
    const targets = host === BROADCAST ? world.machines : [world.machineAt(host, machine)];
    for (const target of targets) {
      if (!target?.network.sockets.has(port)) continue;
      const { network } = target;
      const deliver = () => network.sockets.get(port)?.datagram({ host: machine.ip, port: fromPort }, bytes);
      for (const delayMs of world.wires.delaysMs(machine, target)) {
        world.scheduler.after(delayMs, () => network.process.run(deliver));
      }
    }
  }
}
