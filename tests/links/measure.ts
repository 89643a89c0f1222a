import { distance } from '@shared/core/geometry';
import { sum } from '@shared/core/list';
import { MS_PER_FRAME } from '@shared/game/tuning';
import { World } from '../support/world';
import { type BadLink, GOOD_ROUND_TRIP_MS } from './bad-links';
import { Screen } from './screen';

/** The game's own polling interval in a run. */
const GRAIN_MS = 4;
const LOOK_MS = 100;
/** Long enough for the last swing's grade to be confirmed. */
const DRAIN_MS = 1500;
const OFF_FT = 5;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => percentile(values, 0.5);
const pairsOf = (items) => items.flatMap((one) => items.filter((other) => other !== one).map((other) => [one, other]));

function hitDelaysMs([observer, hitter]: Screen[]) {
  return [...observer.hits.values()].filter(({ place }) => place === hitter.place).map(({ lateMs }) => lateMs);
}

/** For each drawn frame, whether the teammate was far from where they really were. */
function misplacements([observer, { place }]: Screen[]) {
  return [...observer.drawnPlayers]
    .filter(([frame]) => observer.confirmedPlayers.has(frame))
    .map(([frame, players]) => distance(players[place], observer.confirmedPlayers.get(frame)[place]) > OFF_FT);
}

/** Four players play on Steam. The one with this label has the bad link, and the figures are the others' unless they say so. */
export async function measureBadLink(label: 'H' | 'C', spoil: BadLink | null, durationMs: number, seed = 7) {
  const world = new World('steam', { grainMs: GRAIN_MS, seed });
  const table = await world.lobby('HABC');
  const [host, unlucky] = [table[0], table.find((machine) => machine.label === label)];
  world.wires.weather.latencyMs = GOOD_ROUND_TRIP_MS / 2;
  spoil?.(unlucky, world.nowMs + 10 * durationMs);
  await world.run(3000);
  await host.do('start', { seed, innings: 5, difficulty: 'rookie' });
  await world.until(() => table.every((machine) => machine.frame > 0));
  const screens = table.map((machine) => new Screen(machine));
  await world.run(3000);

  const [own, good] = [screens[table.indexOf(unlucky)], screens.filter(({ machine }) => machine !== unlucky)];
  const starts = good.map(({ moment, frames, stillFrames }) => ({ moment, frames, stillFrames }));
  const named = new Set<string>();
  const endMs = world.nowMs + durationMs;
  while (world.nowMs < endMs) {
    await world.run(LOOK_MS);
    const { run, seats } = good[1].machine.table;
    if (run.waitingOn) named.add(seats.find(({ id }) => id === run.waitingOn).name);
  }
  const paces = good.map(({ moment }, index) => ((moment - starts[index].moment) * MS_PER_FRAME) / durationMs);
  const stalls = good.map(
    ({ frames, stillFrames }, index) => (stillFrames - starts[index].stillFrames) / (frames - starts[index].frames),
  );
  const [shown, turns] = [[...own.shownGrades], own.turns.size];
  await world.run(DRAIN_MS);

  const lateMs = pairsOf(good).flatMap(hitDelaysMs);
  const offs = pairsOf(good).flatMap(misplacements);
  return {
    pace: Math.min(...paces),
    stalled: Math.max(...stalls),
    hitLateMs: { median: median(lateMs), p95: percentile(lateMs, 0.95), count: lateMs.length },
    teammateOff: offs.filter(Boolean).length / offs.length,
    verdictLateMs: median(good.flatMap(({ verdicts }) => [...verdicts.values()])),
    /** How late the others see the unlucky player's hits, and that player theirs. */
    theirHitLateMs: median(good.flatMap((screen) => hitDelaysMs([screen, own]))),
    ownViewLateMs: median(good.flatMap((screen) => hitDelaysMs([own, screen]))),
    ownSwings: {
      turns,
      wellTimed: shown.length,
      kept: shown.filter(([key, grade]) => own.confirmedGrades.get(key) === grade).length,
    },
    botTakeovers: sum(good.map(({ machine }) => machine.logged('A bot is playing'))),
    named: [...named],
    hostChanges: good[1].machine.logged('the host now'),
    desyncs: sum(table.map(({ state }) => state.desyncs)),
  };
}
