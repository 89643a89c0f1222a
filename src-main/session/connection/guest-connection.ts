import { TokenBucket } from '@shared/core/token-bucket';
import { Throttle } from '@shared/core/throttle';
import type { PlayerId } from '../../transport/transport';
import type { GameTypes } from '../game';
import { DESYNCS, MESSAGES, TABLES_SENT } from '../limits';
import { InputQueue } from '../lockstep/input-queue';
import type { Relations } from '../wire/messages';
import { streamTag } from '../wire/stream-codec';
import { LinkMonitor } from './link-monitor';

/** The host's end of one guest's connection. */
export class GuestConnection<G extends GameTypes> {
  readonly link: LinkMonitor;
  /** Replaced for each run. */
  queue = new InputQueue<G>();
  /** The table revision, and the document's serial, that the guest says it has. */
  knownRevision: number | null = null;
  knownDocument: number | null = null;
  sentRevision: number | null = null;
  /** The run that the guest was playing under the last host, which it need not build again. */
  builtRunId: number | null = null;
  relations: Relations = { seen: [], friends: [], blocked: [] };
  readonly resends = new Throttle();
  readonly tables = new TokenBucket(TABLES_SENT);
  readonly desyncs = new TokenBucket(DESYNCS);
  readonly messages = new TokenBucket(MESSAGES);

  constructor(
    readonly id: PlayerId,
    readonly nonce: number,
    nowMs: number,
  ) {
    this.link = new LinkMonitor(nowMs);
  }

  carries(packet: { nonce: number } | { tag: number }): boolean {
    return 'tag' in packet ? packet.tag === streamTag(this.nonce, this.queue.load) : packet.nonce === this.nonce;
  }
}
