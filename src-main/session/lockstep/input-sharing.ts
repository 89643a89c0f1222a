import { Throttle } from '@shared/core/throttle';
import type { PlayerId } from '../../transport/transport';
import { type GameTypes, hasPress } from '../game';
import { FAR_PING_MS, SHARING } from '../limits';
import type { Peer } from '../peer';
import { hostOf, liveRun, placesOf } from '../roster/table';
import { type InputsPacket, streamTag } from '../wire/stream-codec';

/**
 * A frame closes only once the slowest link's input is in, so it brings everyone else's input that late too. While that
 * delay is long, players also send their inputs straight to each other. Those only improve prediction: the confirmed
 * timeline still takes closed frames alone.
 */
export class InputSharing<G extends GameTypes> {
  private readonly stream = new Throttle();
  private sharesUntilMs = 0;
  private sentThrough = 0;

  constructor(private readonly peer: Peer<G>) {}

  receive(from: PlayerId, tag: number, { first, inputs }: InputsPacket<G>): boolean {
    const timelines = this.peer.currentTimelines;
    if (!timelines || tag !== streamTag(timelines.runId, 0)) return false;
    return timelines.expect(placesOf(this.peer.table, from), first, inputs);
  }

  update(): void {
    const { peer } = this;
    const { table, currentTimelines: timelines, nowMs, me } = peer;
    const run = table && liveRun(table);
    if (!run || !timelines || !run.places.some((place) => place?.id === me && place.playing)) return;
    const { pending, clock } = timelines;
    const isFar = (id: PlayerId): boolean => (peer.pings.get(id) ?? 0) >= FAR_PING_MS;
    const late =
      pending.length >= SHARING.fromLeadTicks || run.places.some((place) => place?.playing && isFar(place.id));
    // A game that is sped up has a long lead on any link.
    if (late && peer.config.speed === 1) this.sharesUntilMs = nowMs + SHARING.lingerMs;
    if (nowMs >= this.sharesUntilMs || clock === this.sentThrough || pending.length === 0) return;

    if (hasPress(pending.slice(this.sentThrough - clock).flat(), peer.game.input)) this.stream.hurry();
    if (!this.stream.due(nowMs, SHARING.intervalMs)) return;
    this.sentThrough = clock;
    const inputs = pending.slice(-SHARING.repeatedTicks);
    const stream = { ack: clock - inputs.length, first: clock - inputs.length + 1, inputs };
    // The host has each guest's inputs already.
    for (const { id } of table.seats) {
      if (id !== me && id !== hostOf(table).id)
        peer.send(id, { kind: 'peerInputs', tag: streamTag(run.id, 0), stream }, 'datagram');
    }
  }
}
