import { setTimeout as wait } from 'node:timers/promises';
import { at } from '@shared/core/list';
import { type Child, untilAllShow } from '../child';
import { nowMs } from '../clock';
import type { GameCalls } from '../processes/serve';
import { CALM, Stage, startRoom, startRun } from '../stage';
import { median, repeat, rest } from '../trials';

const TRIALS = 5;
const SLOW_TRIALS = 3;
const OUTAGE_MS = 2000;
const SETTLE_MS = 700;
/** A third of the time between Colyseus's pings, so that three cuts fall all over that cycle. */
const STAGGER_MS = 1000;

export interface Outage {
  noticedMs: number;
  recoverMs: number;
}

async function interrupt({ relay }: Stage, name: string): Promise<{ cutAtMs: number; backAtMs: number }> {
  await rest(SETTLE_MS);
  const cutAtMs = nowMs();
  relay.cut.add(name);
  await wait(OUTAGE_MS);
  relay.cut.delete(name);
  return { cutAtMs, backAtMs: nowMs() };
}

/** A player is live once they see their own input in a frame that the host closed after the link came back. */
async function ourOutage(stage: Stage): Promise<Outage> {
  const players = await stage.gamePlayers();
  await startRun(players);
  const trials = await repeat(TRIALS, async (index) => {
    const [host, guest] = [at(players, 0), at(players, 1 + (index % 3))];
    const { cutAtMs, backAtMs } = await interrupt(stage, guest.name);
    const noticedMs = Math.max(
      await untilAllShow([host], 'the lost link', cutAtMs, ({ lost }) => lost.includes(guest.name)),
      await untilAllShow([guest], 'the lost link', cutAtMs, ({ connected }) => !connected),
    );
    const then = await host.shows('a renderState', backAtMs, ({ frame }) => frame !== null);
    const recoverMs = await untilAllShow(
      [guest],
      'play',
      backAtMs,
      ({ connected, playing, frame }) => connected && playing && (frame ?? 0) > (then.frame ?? 0),
    );
    return { noticedMs, recoverMs };
  });
  return {
    noticedMs: median(trials.map(({ noticedMs }) => noticedMs)),
    recoverMs: median(trials.map(({ recoverMs }) => recoverMs)),
  };
}

/** A Colyseus client has no timer of its own on a silent link, so the time to notice is the server's alone. */
async function peerOutage(stage: Stage): Promise<Outage> {
  const room = await stage.colyseus();
  const guests = room.clients.slice(1);
  await startRoom(room);
  const recoveries = await repeat(SLOW_TRIALS, async (index) => {
    const guest = at(guests, index);
    const { backAtMs } = await interrupt(stage, guest.name);
    await guest.call('probe');
    return untilAllShow([guest], 'its probe', backAtMs, ({ probes }) => probes > 0);
  });
  const notices = guests.map(async ({ name }, index) => {
    await wait(index * STAGGER_MS);
    stage.relay.cut.add(name);
    return untilAllShow([room.server], 'the lost link', nowMs(), ({ lost }) => lost.includes(name));
  });
  const noticedMs = median(await Promise.all(notices));
  stage.relay.cut.clear();
  await untilAllShow([room.server], 'everyone back', nowMs(), ({ lost }) => lost.length === 0);
  return { noticedMs, recoverMs: median(recoveries) };
}

export async function outages(): Promise<{ ours: Outage; peer: Outage }> {
  const [ours, peer] = await Promise.all([Stage.run(CALM, ourOutage), Stage.run(CALM, peerOutage)]);
  return { ours, peer };
}

/** Until every survivor has confirmed a frame beyond the last that any of them had from the old host. */
async function untilFramesFlow(survivors: Child<GameCalls>[], oldHost: string, fromMs: number): Promise<number> {
  await untilAllShow(survivors, 'a new host', fromMs, ({ connected, host }) => connected && host !== oldHost);
  const before = survivors.flatMap((player) => player.between(fromMs).filter(({ host }) => host === oldHost));
  if (before.length === 0) throw new Error('Nobody showed the old host');
  const last = Math.max(...before.map(({ frame }) => frame ?? 0));
  return untilAllShow(survivors, 'new frames', fromMs, ({ connected, frame }) => connected && (frame ?? 0) > last);
}

export function handover(how: 'quits' | 'falls silent'): Promise<number> {
  return Stage.run(CALM, async (stage) => {
    const players = await stage.gamePlayers();
    const [host, survivors] = [at(players, 0), players.slice(1)];
    const timesMs = await repeat(how === 'quits' ? TRIALS : SLOW_TRIALS, async () => {
      await startRun(players);
      await rest(SETTLE_MS);
      const fromMs = nowMs();
      if (how === 'quits') await host.call('leave');
      else stage.relay.cut.add(host.name);
      const timeMs = await untilFramesFlow(survivors, host.name, fromMs);
      await Promise.all((how === 'quits' ? survivors : players).map((player) => player.call('leave')));
      stage.relay.cut.clear();
      return timeMs;
    });
    return median(timesMs);
  });
}
