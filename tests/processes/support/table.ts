import { expect } from 'vitest';
import type { BackendId } from '@shared/bridge/settings';
import { type GameOptions, type HeadlessPlayer, type Report, startHeadless } from '../../support/processes';

const NAMES = ['Hal', 'Ann', 'Bea', 'Cal'];

export interface Backend {
  id: BackendId;
  /** What the game of the player with this name needs in its environment. */
  envOf: (name: string) => Record<string, string>;
}

export const LOCAL: Backend = { id: 'local', envOf: () => ({}) };

export const seatIds = (state: Report) => state.seats.flatMap((seat) => (seat ? [seat.id] : []));
export const idsOf = (players: HeadlessPlayer[]) => players.map((player) => player.state.me);
export const everyone = (players: HeadlessPlayer[], test: (state: Report) => unknown) =>
  Promise.all(players.map((player) => player.waitFor(test)));

/** Starts a player who has chosen the backend. */
export async function arrive(backend: Backend, name: string, options: GameOptions = {}) {
  const player = await startHeadless({ name, env: backend.envOf(name), ...options });
  player.send(`use ${backend.id}`);
  await player.waitFor((state) => state.backend === backend.id);
  return player;
}

/** Resolves to the code. Any free port will do, so that tests on one machine do not meet. */
export async function host(player: HeadlessPlayer): Promise<string> {
  player.send('host 0');
  return (await player.waitFor((state) => state.status === 'hosting' && state.code)).code;
}

/** Waits until each of the players sees exactly these in the seats, in this order, with the first as host. */
export async function seated(players: HeadlessPlayer[]): Promise<void> {
  const ids = idsOf(players);
  const agrees = (state: Report) =>
    state.status === (state.me === ids[0] ? 'hosting' : 'joined') &&
    state.host === ids[0] &&
    String(seatIds(state)) === String(ids);
  await everyone(players, agrees);
}

/** A lobby of that many, the host first. */
export async function gather(backend: Backend, count: number, speed = 1): Promise<HeadlessPlayer[]> {
  const args = ['--speed', String(speed)];
  const players = await Promise.all(NAMES.slice(0, count).map((name) => arrive(backend, name, { args })));
  const code = await host(players[0]);
  for (const guest of players.slice(1)) {
    guest.send(`join ${code}`);
    await guest.waitFor((state) => state.status === 'joined');
  }
  await seated(players);
  return players;
}

/** Waits until the run has moved on for all of them, with no bot playing for any. */
export async function playOn(players: HeadlessPlayer[], frames = 120): Promise<void> {
  const from = Math.max(...players.map(({ state }) => state.run?.frame ?? 0));
  const ids = idsOf(players);
  await everyone(
    players,
    ({ run }) => run?.frame >= from + frames && ids.every((id) => run.bots[run.order.indexOf(id)] === false),
  );
}

function expectAgreement(states: Report[]): void {
  const figures = states.map(({ run, desyncs }) => [run.frame, run.check, run.score, run.result, desyncs]);
  const { frame, check, score, result } = states[0].run;
  expect(check.hash).toMatch(/^[0-9a-f]{8}$/);
  expect(figures).toEqual(states.map(() => [frame, check, score, result, 0]));
}

/** Waits for the results, and expects the same at every player. */
export async function finishTogether(players: HeadlessPlayer[]): Promise<Report['run']> {
  const states = await everyone(players, (state) => state.run?.result);
  expectAgreement(states);
  expect(states[0].run.check.frame).toBe(states[0].run.frame);
  return states[0].run;
}

/** Has one of them pause, and expects all to stop on the same frame with the same state. */
export async function pauseTogether(players: HeadlessPlayer[], pauser: HeadlessPlayer): Promise<void> {
  pauser.send('pause');
  const states = await everyone(players, (state) => state.run?.paused);
  expectAgreement(states);
  expect(states.map(({ run }) => run.pausedBy)).toEqual(states.map(() => pauser.state.me));
}
