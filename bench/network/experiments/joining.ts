import { at } from '@shared/core/list';
import { snapshotOf } from '@shared/game/snapshot';
import type { Child } from '../child';
import type { GameCalls, PlayerCalls } from '../processes/serve';
import { fifthInning, TERMS } from '../runs';
import { CALM, openTable, seat, Stage, startRun, unseat } from '../stage';
import { median, repeat, rest } from '../trials';

const TRIALS = 7;
/** Long enough for the last session's connections to close. */
const BETWEEN_MS = 350;

async function fourthJoins(players: Child<PlayerCalls>[], port: number): Promise<number> {
  const [seated, joiner] = [players.slice(0, 3), at(players, 3)];
  const timesMs = await repeat(TRIALS, async () => {
    await rest(BETWEEN_MS);
    const timeMs = await seat(joiner, port, seated);
    await unseat(joiner, seated);
    return timeMs;
  });
  return median(timesMs);
}

export async function joining(): Promise<{ ours: number; peer: number }> {
  const ours = await Stage.run(CALM, async (stage) => {
    const players = await stage.gamePlayers();
    await openTable(players.slice(0, 3));
    return fourthJoins(players, at(players, 0).port);
  });
  const peer = await Stage.run(CALM, async (stage) => {
    const { server, clients } = await stage.colyseus();
    for (const client of clients.slice(0, 3)) await seat(client, server.port, []);
    return fourthJoins(clients, server.port);
  });
  return { ours, peer };
}

/** Frames flow once the joiner has confirmed one beyond the snapshot that it first showed. */
async function joinLate(players: Child<GameCalls>[], inning: number, snapshot: Uint8Array | null): Promise<number> {
  const [seated, joiner] = [players.slice(0, 3), at(players, 3)];
  await startRun(seated, snapshot);
  const timesMs = await repeat(TRIALS, async () => {
    await rest(BETWEEN_MS);
    const pressedAtMs = await joiner.call('join', at(players, 0).port);
    const loaded = await joiner.shows(`inning ${inning}`, pressedAtMs, (sight) => sight.inning === inning);
    const flowing = await joiner.shows('frames', pressedAtMs, ({ frame }) => (frame ?? 0) > (loaded.frame ?? 0));
    await unseat(joiner, seated);
    return flowing.atMs - pressedAtMs;
  });
  await Promise.all(seated.map((player) => player.call('leave')));
  return median(timesMs);
}

export function joiningLate(): Promise<{ firstMs: number; fifthMs: number }> {
  const snapshot = snapshotOf(fifthInning('sandlot'));
  return Stage.run(CALM, async (stage) => {
    const players = await stage.gamePlayers();
    return { firstMs: await joinLate(players, 1, null), fifthMs: await joinLate(players, TERMS.innings, snapshot) };
  });
}
