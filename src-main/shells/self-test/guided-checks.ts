import type { CheckId } from '@shared/bridge/self-test';
import type { TableView } from '@shared/bridge/view';
import { comesTrue, type Outcome, outcome, type Probes, stateOf } from './probes';

/** A player who is silent for longer than this holds up the table. */
const MAX_STALL_MS = 500;

const SKIPPED = outcome('skipped', 'selfTest.skipped');

async function confirm({ page }: Probes, question: 'sound' | 'pads' | 'overlay' | 'keyboard'): Promise<Outcome> {
  const choice = await page.ask(question);
  return choice === 'skip' ? SKIPPED : outcome(choice === 'yes' ? 'ok' : 'failed', `selfTest.${question}.${choice}`);
}

/** The game learns that the overlay is open from exports that Valve does not document, so only this proves them. */
async function checkOverlay(probes: Probes): Promise<Outcome> {
  const seen = new Set<boolean>();
  const unsubscribe = probes.app.subscribe((event) => event.type === 'overlay' && seen.add(event.open));
  const answer = await confirm(probes, 'overlay');
  unsubscribe();
  return answer[0] === 'ok' && !seen.has(true) ? outcome('failed', 'selfTest.overlay.unnoticed') : answer;
}

async function checkTitleBar({ page, recordTimerGaps }: Probes): Promise<Outcome> {
  const stop = recordTimerGaps();
  const choice = await page.ask('titleBar');
  const longestMs = stop().reduce((longest, gapMs) => Math.max(longest, gapMs), 0);
  if (choice !== 'yes') return SKIPPED;
  return outcome(longestMs > MAX_STALL_MS ? 'failed' : 'ok', 'selfTest.titleBar.stall', { longestMs });
}

function guestPingMs(table: TableView | null): number | undefined {
  return table?.seats.flatMap(({ pingMs }) => pingMs ?? [])[0];
}

/** The person invites from the game's own lobby, and leaves it to give up. */
async function checkInvite(probes: Probes): Promise<Outcome> {
  const { app, page } = probes;
  if ((await page.ask('invite')) !== 'yes') return SKIPPED;
  await app.request('useBackend', { backend: 'steam' });
  await app.request('host', {});
  page.show({ hidden: true });
  let state = await stateOf(probes);
  await comesTrue(async () => {
    state = await stateOf(probes);
    return state.status === 'offline' || guestPingMs(state.table) !== undefined;
  }, Infinity);
  page.show({ hidden: false });
  const pingMs = guestPingMs(state.table);
  if (pingMs !== undefined) {
    await app.request('leave', {});
    return outcome('ok', 'selfTest.invite.ok', { pingMs });
  }
  if (state.notice) return outcome('failed', 'selfTest.invite.ended', { reason: state.notice });
  return (await page.ask('inviteMissed')) === 'no' ? outcome('failed', 'selfTest.invite.no') : SKIPPED;
}

/** The checks that need a person, and that make sense on this machine. */
export async function guidedChecks(probes: Probes): Promise<[CheckId, () => Promise<Outcome>][]> {
  const hasSteam = (await stateOf(probes)).steamProblem === null;
  const checks: [CheckId, applies: boolean, () => Promise<Outcome>][] = [
    ['sound', true, () => confirm(probes, 'sound')],
    ['pads', true, () => confirm(probes, 'pads')],
    ['overlay', hasSteam && probes.isOverlayHooked() === true, () => checkOverlay(probes)],
    ['keyboard', hasSteam && probes.hasSteamKeyboard, () => confirm(probes, 'keyboard')],
    ['titleBar', probes.overlay !== 'browser' && !probes.hasSteamKeyboard, () => checkTitleBar(probes)],
    ['invite', hasSteam, () => checkInvite(probes)],
  ];
  return checks.filter(([, applies]) => applies).map(([check, , run]) => [check, run]);
}
