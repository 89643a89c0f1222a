import { distance } from '@shared/core/geometry';
import { MS_PER_FRAME } from '@shared/game/tuning';
import type { Machine } from './machine';
import { World } from './world';

const GOOD_ROUND_TRIP_MS = 40;
const LOOK_MS = 16;
const OFF_FT = 5;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** What one player's page is shown, frame after frame. */
class Observer {
  stalls = 0;
  /** When each touch was first shown. */
  readonly hits = new Map<string, { place: number; atMs: number }>();
  /** Everyone's position, by frame: as first predicted, and as confirmed. */
  readonly predicted = new Map();
  readonly confirmed = new Map();

  constructor(readonly machine: Machine) {}

  look(nowMs: number) {
    const { predicted, confirmed, framesPerSecond } = this.machine.renderState;
    if (framesPerSecond === 0) this.stalls++;
    predicted.pitch.touches.forEach(({ place }, index) => {
      const key = `${predicted.pitch.serial} ${index} ${place}`;
      if (!this.hits.has(key)) this.hits.set(key, { place, atMs: nowMs });
    });
    if (!this.predicted.has(predicted.frame)) this.predicted.set(predicted.frame, predicted.players);
    this.confirmed.set(confirmed.frame, confirmed.players);
  }
}

/**
 * Four players on autoplay, on Steam, of whom `label` has a round trip of `roundTripAt(ms)` to everyone. The figures are
 * those of the other three.
 */
export async function measureBadLink(label: string, roundTripAt: (ms: number) => number, durationMs: number) {
  const world = new World('steam', { grainMs: LOOK_MS });
  const table = await world.lobby('HABC');
  const far = table.find((machine) => machine.label === label);
  const setLink = (ms) => world.wires.distanceMs.set(far, (roundTripAt(ms) - GOOD_ROUND_TRIP_MS) / 2);
  world.wires.weather.latencyMs = GOOD_ROUND_TRIP_MS / 2;
  setLink(0);
  for (const machine of table) await machine.do('autoplay', { on: true });
  await world.run(3000);
  await table[0].do('start', { seed: 7, innings: 5 });
  await world.until(() => table.every((machine) => machine.frame > 120));

  const good = table.filter((machine) => machine !== far).map((machine) => new Observer(machine));
  const momentOf = () => good[0].machine.renderState.moment;
  const [firstMoment, looks, named] = [momentOf(), Math.floor(durationMs / LOOK_MS), new Set()];
  let botLooks = 0;
  for (let look = 0; look < looks; look++) {
    setLink(look * LOOK_MS);
    await world.run(LOOK_MS);
    for (const observer of good) observer.look(world.nowMs);
    const { run, seats } = good[0].machine.table;
    if (run.waitingOn) named.add(seats.find(({ id }) => id === run.waitingOn).name);
    if (good[0].machine.bots.includes(true)) botLooks++;
  }

  const [lateMs, offs] = [[], []];
  for (const observer of good) {
    for (const friend of good.filter((other) => other !== observer)) {
      const { place } = friend.machine.renderState;
      for (const [key, hit] of friend.hits)
        if (hit.place === place && observer.hits.has(key)) lateMs.push(observer.hits.get(key).atMs - hit.atMs);
      for (const [frame, players] of observer.predicted) {
        const truth = observer.confirmed.get(frame);
        if (truth) offs.push(distance(players[place], truth[place]) > OFF_FT);
      }
    }
  }
  return {
    pace: ((momentOf() - firstMoment) * MS_PER_FRAME) / (looks * LOOK_MS),
    stalled: Math.max(...good.map(({ stalls }) => stalls / looks)),
    hitLateMs: { median: percentile(lateMs, 0.5), p95: percentile(lateMs, 0.95), count: lateMs.length },
    teammateOff: offs.filter(Boolean).length / offs.length,
    botShare: botLooks / looks,
    named: [...named],
    hostChanged: table[0].status !== 'hosting',
    desyncs: Math.max(...table.map(({ state }) => state.desyncs)),
  };
}
