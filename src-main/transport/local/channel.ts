import type { PlayerId } from '@shared/bridge/view';
import { MAX_MESSAGE_BYTES } from '../transport';
import { type Identity, idOf, isSignedBy, KEY_BYTES, SIGNATURE_BYTES } from './identity';
import type { Address, Stream, StreamEvents } from './network';

// Each message on the stream follows its length in two bytes. Both ends begin with a greeting (magic, public key,
// nonce, listening port), then a signature over both greetings. That proof is good for this one connection and no
// other. The handshake is the same in every version, so that any two builds get far enough to refuse each other.

const MAGIC = Buffer.from('MSDB');
export const NONCE_BYTES = 16;
/** A datagram starts with this much of its receiver's nonce, which tells whose it is. */
export const TOKEN_BYTES = 4;
const NONCE_AT = MAGIC.length + KEY_BYTES;
const GREETING_BYTES = NONCE_AT + NONCE_BYTES + 2;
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

export interface Self {
  identity: Identity;
  nonce: Uint8Array;
  port: number;
}

/** One TCP connection, and the proof of who is at its other end. */
export class Channel {
  peer: Peer | null = null;
  readonly token: number;
  private readonly stream: Stream;
  private readonly greeting: Buffer;
  private theirGreeting: Buffer | null = null;
  private unread: Buffer = Buffer.alloc(0);
  private closed = false;

  /** `dialled` is null for a connection that came in. */
  constructor(
    private readonly self: Self,
    readonly dialled: Address | null,
    open: (events: StreamEvents) => Stream,
    private readonly events: ChannelEvents,
  ) {
    this.greeting = Buffer.concat([
      MAGIC,
      self.identity.publicKey,
      self.nonce,
      Uint8Array.of(self.port >> 8, self.port),
    ]);
    this.token = this.greeting.readUInt32BE(NONCE_AT);
    this.stream = open({ data: (bytes) => this.read(bytes), closed: (reason) => this.close(reason) });
    this.send(this.greeting);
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
      if (this.peer) this.events.message(this, this.peer, new Uint8Array(message));
      else if (this.theirGreeting) this.takeProof(this.theirGreeting, message);
      else this.takeGreeting(message);
    }
  }

  /** Naming the signer's role keeps a proof from being sent back to the one who made it. */
  private statement(byDialler: boolean, signer: Buffer, other: Buffer): Buffer {
    return Buffer.concat([Buffer.from(byDialler ? 'dialler' : 'listener'), signer, other]);
  }

  private takeGreeting(greeting: Buffer): void {
    if (!greeting.subarray(0, MAGIC.length).equals(MAGIC)) return this.close('not this game', true);
    this.theirGreeting = greeting;
    this.send(this.self.identity.sign(this.statement(this.dialled !== null, this.greeting, greeting)));
  }

  private takeProof(greeting: Buffer, signature: Buffer): void {
    const publicKey = greeting.subarray(MAGIC.length, NONCE_AT);
    const statement = this.statement(this.dialled === null, greeting, this.greeting);
    if (!isSignedBy(publicKey, statement, signature)) return this.close('a false proof', true);
    const port = this.dialled?.port ?? greeting.readUInt16BE(NONCE_AT + NONCE_BYTES);
    const address = { host: this.stream.remoteHost(), port };
    const token = greeting.subarray(NONCE_AT, NONCE_AT + TOKEN_BYTES);
    this.peer = { id: idOf(publicKey), address, datagrams: address, token };
    this.events.proven(this, this.peer);
  }
}
