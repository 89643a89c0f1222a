import { nowMs } from '../clock';

export interface Weather {
  roundTripMs: number;
  /** Each packet is up to this much early or late, each way. */
  jitterMs: number;
  /** The share of packets lost, each way. */
  loss: number;
}

const BURST_PACKETS = 3;
/** What Linux adds to the round trip before it sends a lost segment again. */
const RETRANSMIT_MS = 200;
const CUT_POLL_MS = 1;

/** One direction between two processes. */
export class Wire {
  payloadBytes = 0;
  private burstLeft = 0;

  constructor(
    readonly weather: Weather,
    private readonly random: () => number,
    readonly isCut: () => boolean,
  ) {}

  datagram(bytes: number, deliver: () => void): void {
    this.payloadBytes += bytes;
    if (this.isCut() || this.loses()) return;
    setTimeout(() => {
      if (!this.isCut()) deliver();
    }, this.delayMs());
  }

  /** TCP loses nothing: a lost segment is late instead. */
  segmentDelayMs(): number {
    return this.delayMs() + (this.loses() ? this.weather.roundTripMs + RETRANSMIT_MS : 0);
  }

  private delayMs(): number {
    return this.weather.roundTripMs / 2 + (2 * this.random() - 1) * this.weather.jitterMs;
  }

  private loses(): boolean {
    const { loss } = this.weather;
    const burstChance = loss / (BURST_PACKETS - (BURST_PACKETS - 1) * loss);
    if (this.burstLeft === 0 && this.random() < burstChance) this.burstLeft = BURST_PACKETS;
    if (this.burstLeft === 0) return false;
    this.burstLeft--;
    return true;
  }
}

/** One direction of a TCP connection. It keeps order, and what a cut holds up is sent again as soon as the cut ends. */
export class Lane {
  private readonly queue: { dueMs: number; deliver: () => void }[] = [];

  /** Nothing is sent before `opensAtMs`. */
  constructor(
    private readonly wire: Wire,
    private readonly opensAtMs: number,
  ) {}

  send(bytes: number, deliver: () => void): void {
    this.wire.payloadBytes += bytes;
    const dueMs = Math.max(nowMs(), this.opensAtMs) + this.wire.segmentDelayMs();
    if (this.queue.push({ dueMs, deliver }) === 1) this.drain();
  }

  private drain(): void {
    const { wire, queue } = this;
    if (wire.isCut()) for (const segment of queue) segment.dueMs = nowMs() + wire.weather.roundTripMs / 2;
    while (queue[0] && queue[0].dueMs <= nowMs()) queue.shift()?.deliver();
    if (queue[0]) setTimeout(() => this.drain(), wire.isCut() ? CUT_POLL_MS : queue[0].dueMs - nowMs()).unref();
  }
}
