import { keepNewest } from '@shared/core/recent';
import { GREETING_BYTES, greetingOf, isGreeting, readGreeting, type Self, statement, TOKEN_BYTES } from './handshake';
import { SIGNATURE_BYTES } from './identity';

// TCP takes a round trip to connect. A joiner spends it on a fast open: its greeting, in a datagram. The answer holds the
// greeting and proof that the stream will begin with, so the joiner's proof and Hello can be the first things on it.

export const ANSWER_BYTES = GREETING_BYTES + SIGNATURE_BYTES;
/** As long as its answer, so that nobody gains by sending one from a forged address. */
const FAST_OPEN_BYTES = TOKEN_BYTES + ANSWER_BYTES;
const MAX_PENDING = 16;

export function fastOpenOf(greeting: Buffer): Buffer {
  return Buffer.concat([greeting], FAST_OPEN_BYTES);
}

/** The greeting in a fast open, or null if the datagram is not one. */
export function readFastOpen(bytes: Uint8Array): Buffer | null {
  const greeting = bytes.length === FAST_OPEN_BYTES ? Buffer.from(bytes.subarray(0, GREETING_BYTES)) : null;
  return greeting && isGreeting(greeting) ? greeting : null;
}

/** The greetings that a listener has sent in answer to fast opens. */
export class PendingHandshakes {
  private readonly made = new Map<string, Buffer>();

  /** The datagram to send back. A copy of a fast open gets the same one. */
  answer(theirs: Buffer, self: Self): Buffer {
    const ours = this.made.get(theirs.toString('hex')) ?? greetingOf(self);
    keepNewest(this.made.set(theirs.toString('hex'), ours), MAX_PENDING);
    return Buffer.concat([readGreeting(theirs).token, ours, self.identity.sign(statement(false, ours, theirs))]);
  }

  /** Each serves one connection, or a recorded handshake would be good for another. */
  redeem(theirs: Buffer): Buffer | undefined {
    const ours = this.made.get(theirs.toString('hex'));
    this.made.delete(theirs.toString('hex'));
    return ours;
  }
}
