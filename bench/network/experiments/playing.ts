import { setTimeout as wait } from 'node:timers/promises';
import { distance } from '@shared/core/geometry';
import { at, sum } from '@shared/core/list';
import type { Child } from '../child';
import { nowMs } from '../clock';
import type { PlayerCalls, Sight } from '../processes/serve';
import type { Weather } from '../relay/wire';
import { CALM, Stage, startRoom, startRun } from '../stage';
import { median } from '../trials';

const STORM: Weather = { roundTripMs: 300, jitterMs: 30, loss: 0.05 };
/** The inning's introduction, in which there is no ball. */
const WARM_UP_MS = 3000;
const TRAFFIC_MS = 24_000;
const STORM_MS = 30_000;
const MIN_RUN_FT = 50;

/** Adds up something over each step from one sight to the next. */
function total(sights: Sight[], measure: (from: Sight, to: Sight) => number): number {
  return sum(sights.slice(1).map((to, index) => measure(at(sights, index), to)));
}

/** The median guest's. It is of no worth unless everyone but the batter ran about. */
async function bytesPerSecond({ relay }: Stage, players: Child<PlayerCalls>[]): Promise<number> {
  const count = (): number[] => players.slice(1).map(({ name }) => relay.payloadBytes(name));
  await wait(WARM_UP_MS);
  const [before, fromMs] = [count(), nowMs()];
  await wait(TRAFFIC_MS);
  const rates = count().map((bytes, index) => ((bytes - at(before, index)) * 1000) / (nowMs() - fromMs));
  const ranFt = players.map((player) => {
    const sights = player.between(fromMs);
    if (!sights.every(({ playing }) => playing)) throw new Error(`${player.name} did not play throughout`);
    return total(sights, (from, to) => (from.position && to.position ? distance(from.position, to.position) : 0));
  });
  if (ranFt.filter((feet) => feet < MIN_RUN_FT).length > 1) throw new Error(`The players ran ${ranFt.join(', ')} ft`);
  return median(rates);
}

export async function traffic(): Promise<{ ours: number; peer: number }> {
  const [ours, peer] = await Promise.all([
    Stage.run(CALM, async (stage) => {
      const players = await stage.gamePlayers();
      await startRun(players);
      return bytesPerSecond(stage, players);
    }),
    Stage.run(CALM, async (stage) => {
      const room = await stage.colyseus();
      await startRoom(room);
      return bytesPerSecond(stage, room.clients);
    }),
  ]);
  return { ours, peer };
}

/** The figure is that of the player who waited most. An alarm is a link shown as lost, or a player given to a bot. */
export function storm(): Promise<{ stallPercent: number; falseAlarms: number }> {
  return Stage.run(STORM, async (stage) => {
    const players = await stage.gamePlayers();
    await startRun(players);
    const startedAtMs = nowMs();
    await wait(WARM_UP_MS + STORM_MS);
    const shares = players.map((player) => {
      const sights = player.between(startedAtMs + WARM_UP_MS);
      const waitedMs = total(sights, (from, to) => (from.waiting ? to.atMs - from.atMs : 0));
      return waitedMs / total(sights, (from, to) => to.atMs - from.atMs);
    });
    const isWell = ({ connected, lost, playing }: Sight): boolean => connected && playing && lost.length === 0;
    const alarms = players.map((player) =>
      total(player.between(startedAtMs), (from, to) => Number(isWell(from) && !isWell(to))),
    );
    return { stallPercent: 100 * Math.max(...shares), falseAlarms: sum(alarms) };
  });
}
