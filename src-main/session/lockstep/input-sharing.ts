import { Throttle } from '@shared/core/throttle';
import type { PlayerId } from '../../transport/transport';
import { type GameTypes, hasPress } from '../game';
import { FAR_PING_MS, SHARING } from '../limits';
import type { Peer } from '../peer';
import { hostOf, placesOf, playingIds } from '../roster/table';
import { type InputsPacket, streamTag } from '../wire/stream-codec';

/**
 * A frame closes only once the slowest link's input is in, so it brings everyone else's input that late too. Players
 * therefore send each press straight to each other, and while frames are late, all their inputs. Prediction uses them.
 */
export class InputSharing<G extends GameTypes> {
  private readonly stream = new Throttle();
  private sharesUntilMs = 0;
  private seenThrough = 0;

  constructor(private readonly peer: Peer<G>) {}

  receive(from: PlayerId, tag: number, { first, inputs }: InputsPacket<G>): boolean {
    const timelines = this.peer.currentTimelines;
    if (!timelines || tag !== streamTag(timelines.runId, 0)) return false;
    return timelines.expect(placesOf(this.peer.table, from), first, inputs);
  }

  /** Without a host, every pending input is shared, since one of these players may be the next to close frames. */
  update(hostless: boolean): void {
    const { peer } = this;
    const { table, currentTimelines: timelines, nowMs, me } = peer;
    // A game that is sped up has a long lead on any link.
    if (!table || !timelines || peer.config.speed !== 1 || timelines.clock === this.seenThrough) return;
    const { pending, clock, runId } = timelines;
    const pressed = hasPress(pending.slice(this.seenThrough - clock).flat(), peer.game.input);
    this.seenThrough = clock;
    const playing = playingIds(table);
    if (!playing.includes(me) || pending.length === 0) return;
    const anyFar = playing.some((id) => (peer.pings.get(id) ?? 0) >= FAR_PING_MS);
    if (anyFar || pending.length >= SHARING.fromLeadTicks) this.sharesUntilMs = nowMs + SHARING.lingerMs;
    if (!pressed && !((hostless || nowMs < this.sharesUntilMs) && this.stream.due(nowMs, SHARING.intervalMs))) return;

    const inputs = hostless ? pending : pending.slice(-SHARING.repeatedTicks);
    const stream = { ack: clock - inputs.length, first: clock - inputs.length + 1, inputs };
    // The host has each guest's inputs already.
    for (const { id } of table.seats) {
      if (id !== me && id !== hostOf(table).id)
        peer.send(id, { kind: 'peerInputs', tag: streamTag(runId, 0), stream }, 'datagram');
    }
  }
}
