import { TokenBucket } from '@shared/core/token-bucket';
import { keepNewest } from '@shared/core/recent';
import type { PlayerId } from '../../transport/transport';

/** A member may send twice the input stream, and this much besides. Each kilobyte counts as one more packet. */
const MEMBER_PACKETS_PER_SECOND = 120;
const STRANGER_PACKETS_PER_SECOND = 20;
/** For all strangers together, since a LOCAL identity costs nothing to make. */
const ALL_STRANGERS_PACKETS_PER_SECOND = 200;
const BURST_SECONDS = 2;
const STRIKES = { perSecond: 10, burst: 200 };
/** A backlog after a freeze also exceeds the rate, so excess weighs much less than garbage does. */
const EXCESS_STRIKE = 0.05;
const MUTE_MS = 60_000;
const MAX_SENDERS = 64;

interface Sender {
  asMember: TokenBucket;
  asStranger: TokenBucket;
  strikes: TokenBucket;
  mutedUntilMs: number;
}

function budget(perSecond: number): TokenBucket {
  return new TokenBucket({ perSecond, burst: perSecond * BURST_SECONDS });
}

/** Decides, before any decoding, whose packets are worth reading. Whoever keeps flooding or sending garbage is muted. */
export class RateLimiter {
  private readonly senders = new Map<PlayerId, Sender>();
  private readonly strangers = budget(ALL_STRANGERS_PACKETS_PER_SECOND);

  constructor(private readonly streamMs: number) {}

  admits(id: PlayerId, known: boolean, sizeBytes: number, nowMs: number): boolean {
    if (this.isMuted(id, nowMs)) return false;
    const sender = this.senderOf(id);
    const cost = 1 + Math.floor(sizeBytes / 1024);
    if (!(known ? sender.asMember : sender.asStranger).spend(nowMs, cost)) {
      this.strike(id, nowMs, EXCESS_STRIKE);
      return false;
    }
    return known || this.strangers.spend(nowMs, cost);
  }

  strike(id: PlayerId, nowMs: number, weight = 1): void {
    const sender = this.senderOf(id);
    if (!sender.strikes.spend(nowMs, weight)) sender.mutedUntilMs = nowMs + MUTE_MS;
  }

  isMuted(id: PlayerId, nowMs: number): boolean {
    return nowMs < (this.senders.get(id)?.mutedUntilMs ?? 0);
  }

  private senderOf(id: PlayerId): Sender {
    const known = this.senders.get(id);
    if (known) return known;

    const sender = {
      asMember: budget(MEMBER_PACKETS_PER_SECOND + 2000 / this.streamMs),
      asStranger: budget(STRANGER_PACKETS_PER_SECOND),
      strikes: new TokenBucket(STRIKES),
      mutedUntilMs: 0,
    };
    keepNewest(this.senders.set(id, sender), MAX_SENDERS);
    return sender;
  }
}
