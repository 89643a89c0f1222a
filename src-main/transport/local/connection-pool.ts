import type { PlayerId } from '@shared/bridge/view';
import { TokenBucket } from '@shared/core/token-bucket';
import { MAX_DATAGRAM_BYTES } from '../transport';
import { Channel, type ChannelEvents, type Peer } from './channel';
import { isGreeting, NONCE_BYTES, type Self, TOKEN_BYTES } from './handshake';
import type { Identity } from './identity';
import { ANSWER_BYTES, fastOpenOf, PendingHandshakes, readFastOpen } from './fast-open';
import {
  type Address,
  addressText,
  type DatagramSocket,
  type Network,
  type Stream,
  type StreamEvents,
} from './network';

/** A channel with nothing on it for this long is closed. Dialling again beats waiting out TCP's own back-off. */
const IDLE_MS = 4000;
const REDIAL_MS = 400;
/** Incoming connections from anyone who is not at the table. The oldest makes way for a new one. */
const MAX_PENDING = 16;
/** Two peers may dial each other at once. */
const MAX_CHANNELS_PER_PEER = 2;
/** Dials this close together crossed on the way. Further apart, the later one replaces a dead channel. */
const CROSSED_MS = 1000;
/** Two games with one key that are both heard for this long are copies of a profile, and not one that has restarted. */
const DUPLICATE_MS = 1000;
const LIVE_MS = 600;
/** Tells the later of the two so. No session sends a packet of one byte. */
const DUPLICATE = Uint8Array.of(0);
/** Each handshake costs two signature operations. */
const HANDSHAKES = { perSecond: 40, burst: 40 };
/** Far above honest play, and above the session's own limit. Each kilobyte counts as one more packet. */
const PACKETS = { perSecond: 3000, burst: 6000 };

export interface ConnectionPoolEvents {
  isAtTable: (id: PlayerId) => boolean;
  connected: (peer: Peer, dialled: Address | null) => void;
  packet: (peer: Peer, bytes: Uint8Array) => void;
  dialFailed: (address: Address, reason: string) => void;
  /** That peer already has another game with this one's key. */
  duplicate: (peer: Peer) => void;
  dropped: () => void;
}

/** All of one player's channels, with the limits on them. */
export class ConnectionPool {
  private readonly channels = new Map<Channel, { openedAtMs: number; heardAtMs: number; budget: TokenBucket }>();
  private readonly redialAtMs = new Map<string, number>();
  private readonly handshakes = new TokenBucket(HANDSHAKES);
  /** Apart from the handshakes, so that a flood of fast opens shuts nobody out. */
  private readonly fastOpens = new TokenBucket(HANDSHAKES);
  private readonly pending = new PendingHandshakes();
  private nowMs = 0;

  constructor(
    private readonly network: Network,
    private readonly socket: DatagramSocket,
    private readonly self: { identity: Identity; randomBytes: (count: number) => Uint8Array },
    private readonly events: ConnectionPoolEvents,
  ) {}

  update(nowMs: number): void {
    this.nowMs = nowMs;
    for (const [channel, { heardAtMs }] of this.channels) if (nowMs - heardAtMs >= IDLE_MS) channel.close('timed out');
    for (const [address, atMs] of this.redialAtMs) if (nowMs >= atMs) this.redialAtMs.delete(address);
  }

  /**
   * The newest channel to a peer. Of two that crossed, both ends take the one that the lower id dialled: if each sent
   * on its own, each would find that one silent and close it.
   */
  channelTo(id: PlayerId): Channel | undefined {
    const theirs = [...this.channels]
      .filter(([channel]) => channel.peer?.id === id && !this.incumbentOver(channel))
      .reverse();
    const [newest] = theirs;
    const dialsFirst = this.self.identity.id < id;
    const agreed = theirs.find(
      ([{ dialled }, { openedAtMs }]) =>
        (dialled !== null) === dialsFirst && (newest?.[1].openedAtMs ?? 0) - openedAtMs < CROSSED_MS,
    );
    return (agreed ?? newest)?.[0];
  }

  /** Does nothing while that address is being dialled or is connected, or failed a moment ago. */
  dial(address: Address, { fastOpen = false } = {}): void {
    const text = addressText(address);
    const busy = [...this.channels.keys()].some(({ dialled }) => dialled && addressText(dialled) === text);
    if (busy || this.redialAtMs.has(text)) return;
    const channel = this.add(address, (events) => this.network.dial(address, events));
    if (fastOpen) this.socket.send(address, fastOpenOf(channel.greeting));
  }

  accept(open: (events: StreamEvents) => Stream): void {
    if (!this.handshakes.spend(this.nowMs)) {
      hangUp(open);
      return this.events.dropped();
    }
    const isPending = ({ dialled, peer }: Channel): boolean => !dialled && !(peer && this.events.isAtTable(peer.id));
    const pending = [...this.channels.keys()].filter(isPending);
    if (pending.length >= MAX_PENDING) pending[0]?.close('too many connections', true);
    this.add(null, open);
  }

  sendDatagram({ datagrams, token }: Peer, bytes: Uint8Array): void {
    this.socket.send(datagrams, Buffer.concat([token, bytes]));
  }

  receiveDatagram(from: Address, bytes: Uint8Array): void {
    const fastOpen = readFastOpen(bytes);
    if (fastOpen) return this.answer(from, fastOpen);
    const fits = bytes.length > TOKEN_BYTES && bytes.length <= TOKEN_BYTES + MAX_DATAGRAM_BYTES;
    const token = fits ? new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) : null;
    const channel = [...this.channels.keys()].find((candidate) => candidate.token === token);
    const payload = bytes.subarray(TOKEN_BYTES);
    if (payload.length === ANSWER_BYTES && channel?.dialled && isGreeting(Buffer.from(payload))) {
      // An answer that the stream has overtaken is no fault.
      if (!channel.theirGreeting && !channel.receiveAnswer(Buffer.from(payload), from.host)) this.events.dropped();
      return;
    }
    if (!channel?.peer || channel.peer.address.host !== from.host) return this.events.dropped();
    channel.peer.datagrams = from;
    this.deliver(channel, channel.peer, new Uint8Array(payload));
  }

  close(): void {
    for (const channel of this.channels.keys()) channel.close('closed');
  }

  /** When an earlier game with this channel's key was last heard, if it is still talking and has been since this one came. */
  private incumbentOver(channel: Channel): number | undefined {
    const [{ peer }, own] = [channel, this.channels.get(channel)];
    if (!peer || !own) return undefined;
    for (const [{ peer: other }, { openedAtMs, heardAtMs }] of this.channels) {
      const earlier = other?.id === peer.id && openedAtMs < own.openedAtMs && other.address.port !== peer.address.port;
      if (earlier && heardAtMs > own.openedAtMs && this.nowMs - heardAtMs < LIVE_MS) return heardAtMs;
    }
    return undefined;
  }

  private freshSelf(): Self {
    return { identity: this.self.identity, nonce: this.self.randomBytes(NONCE_BYTES), port: this.socket.port };
  }

  /** A fast open that its own stream has overtaken gets no answer, since that would name another nonce. */
  private answer(from: Address, theirs: Buffer): void {
    if ([...this.channels.keys()].some(({ theirGreeting }) => theirGreeting?.equals(theirs))) return;
    if (this.fastOpens.spend(this.nowMs)) this.socket.send(from, this.pending.answer(theirs, this.freshSelf()));
    else this.events.dropped();
  }

  private add(dialled: Address | null, open: (events: StreamEvents) => Stream): Channel {
    const channel = new Channel({ ...this.freshSelf(), pending: this.pending }, dialled, open, this.channelEvents);
    this.channels.set(channel, { openedAtMs: this.nowMs, heardAtMs: this.nowMs, budget: new TokenBucket(PACKETS) });
    return channel;
  }

  private deliver(channel: Channel, peer: Peer, bytes: Uint8Array): void {
    const record = this.channels.get(channel);
    if (!record?.budget.spend(this.nowMs, 1 + Math.floor(bytes.length / 1024))) return channel.close('flooding', true);
    record.heardAtMs = this.nowMs;
    const incumbentHeardAtMs = this.incumbentOver(channel);
    if (bytes.length === 1 && bytes[0] === DUPLICATE[0]) this.events.duplicate(peer);
    else if (incumbentHeardAtMs === undefined) this.events.packet(peer, bytes);
    else if (incumbentHeardAtMs - record.openedAtMs >= DUPLICATE_MS) channel.send(DUPLICATE);
  }

  private readonly channelEvents: ChannelEvents = {
    proven: (channel, peer) => {
      const theirs = [...this.channels.keys()].filter((other) => other.peer?.id === peer.id);
      for (const old of theirs.slice(0, -MAX_CHANNELS_PER_PEER)) old.close('replaced');
      this.events.connected(peer, channel.dialled);
    },
    message: (channel, peer, bytes) => this.deliver(channel, peer, bytes),
    closed: (channel, reason, garbage) => {
      this.channels.delete(channel);
      if (garbage) this.events.dropped();
      if (!channel.dialled) return;
      this.redialAtMs.set(addressText(channel.dialled), this.nowMs + REDIAL_MS);
      if (!channel.isEstablished) this.events.dialFailed(channel.dialled, reason);
    },
  };
}

export function hangUp(open: (events: StreamEvents) => Stream): void {
  open({ data: () => undefined, closed: () => undefined }).destroy();
}
