import type { PlayerId } from '@shared/bridge/view';
import { MAX_MESSAGE_BYTES } from '../transport';
import { GREETING_BYTES, greetingOf, isGreeting, isProof, readGreeting, type Self, statement } from './handshake';
import { idOf, SIGNATURE_BYTES } from './identity';
import type { PendingHandshakes } from './fast-open';
import type { Address, Stream, StreamEvents } from './network';

// Each message on the stream follows its length in two bytes. Both ends begin with a greeting, the dialler first, and
// then a proof. The handshake is the same in every version, so that any two builds get far enough to refuse each other.

/** A peer who has stopped reading is cut off, rather than buffered for. */
const MAX_UNSENT_BYTES = 256 * 1024;

export interface ChannelEvents {
  proven: (channel: Channel, peer: Peer) => void;
  message: (channel: Channel, peer: Peer, bytes: Uint8Array) => void;
  /** `garbage` is set when the other end broke the protocol. */
  closed: (channel: Channel, reason: string, garbage: boolean) => void;
}

export interface Peer {
  id: PlayerId;
  /** Where they take connections. */
  address: Address;
  /** Where their datagrams come from, which a router may have changed. */
  datagrams: Address;
  token: Uint8Array;
}

/** One TCP connection, and the proof of who is at its other end. */
export class Channel {
  peer: Peer | null = null;
  greeting: Buffer;
  theirGreeting: Buffer | null = null;
  private readonly stream: Stream;
  /** What the answer to a fast open held, and the stream has yet to repeat. */
  private toRepeat: Buffer[] = [];
  private unread: Buffer = Buffer.alloc(0);
  private closed = false;

  /** `dialled` is null for a connection that came in. */
  constructor(
    private readonly self: Self & { pending?: PendingHandshakes },
    readonly dialled: Address | null,
    open: (events: StreamEvents) => Stream,
    private readonly events: ChannelEvents,
  ) {
    this.greeting = greetingOf(self);
    this.stream = open({ data: (bytes) => this.read(bytes), closed: (reason) => this.close(reason) });
    if (dialled) this.send(this.greeting);
  }

  get token(): number {
    return readGreeting(this.greeting).token.readUInt32BE();
  }

  /** The stream itself has carried the other end's proof. */
  get isEstablished(): boolean {
    return this.peer !== null && this.toRepeat.length === 0;
  }

  /** Receives the answer to a fast open. Returns false if it proves nothing. */
  receiveAnswer(answer: Buffer, host: string): boolean {
    const [greeting, signature] = [answer.subarray(0, GREETING_BYTES), answer.subarray(GREETING_BYTES)];
    if (!this.dialled || this.theirGreeting || !isGreeting(greeting)) return false;
    if (!isProof(signature, false, greeting, this.greeting)) return false;
    this.toRepeat = [greeting, signature];
    this.receiveGreeting(greeting);
    this.admit(greeting, host);
    return true;
  }

  send(bytes: Uint8Array): void {
    if (this.closed) return;
    if (this.stream.unsentBytes() > MAX_UNSENT_BYTES) return this.close('not reading');
    this.stream.write(Buffer.concat([Uint8Array.of(bytes.length >> 8, bytes.length), bytes]));
  }

  close(reason: string, garbage = false): void {
    if (this.closed) return;
    this.closed = true;
    this.stream.destroy();
    this.events.closed(this, reason, garbage);
  }

  private read(bytes: Uint8Array): void {
    this.unread = Buffer.concat([this.unread, bytes]);
    while (!this.closed && this.unread.length >= 2) {
      const length = this.unread.readUInt16BE(0);
      const expected = this.theirGreeting ? SIGNATURE_BYTES : GREETING_BYTES;
      if (this.peer ? length > MAX_MESSAGE_BYTES : length !== expected) return this.close('not this game', true);
      if (this.unread.length < 2 + length) return;
      const message = this.unread.subarray(2, 2 + length);
      this.unread = this.unread.subarray(2 + length);
      const toRepeat = this.toRepeat.shift();
      if (toRepeat && !toRepeat.equals(message)) this.close('a false proof', true);
      if (toRepeat) continue;
      if (this.peer) this.events.message(this, this.peer, new Uint8Array(message));
      else if (this.theirGreeting) this.receiveProof(this.theirGreeting, message);
      else this.receiveGreeting(message);
    }
  }

  private receiveGreeting(greeting: Buffer): void {
    if (!isGreeting(greeting)) return this.close('not this game', true);
    this.theirGreeting = greeting;
    if (!this.dialled) this.send((this.greeting = this.self.pending?.redeem(greeting) ?? this.greeting));
    this.send(this.self.identity.sign(statement(this.dialled !== null, this.greeting, greeting)));
  }

  private receiveProof(greeting: Buffer, signature: Buffer): void {
    if (!isProof(signature, this.dialled === null, greeting, this.greeting)) return this.close('a false proof', true);
    this.admit(greeting, this.stream.remoteHost());
  }

  private admit(greeting: Buffer, host: string): void {
    const { publicKey, token, port } = readGreeting(greeting);
    const address = { host, port: this.dialled?.port ?? port };
    this.peer = { id: idOf(publicKey), address, datagrams: address, token };
    this.events.proven(this, this.peer);
  }
}
