import type { Contact, PlayerId } from '../../transport/transport';
import type { SessionSettings } from '../game';
import {
  CLAIM_TIMEOUT_MS,
  CLAIM_WINDOW_MS,
  CONFIRMED_SILENCE_MS,
  LINK_LOST_MS,
  SILENCE_MS,
  UNHEARD_WAIT_MS,
} from '../limits';
import type { PeerReport } from './gossip';

/** All that a guest who has lost the host knows. */
export interface ElectionState {
  nowMs: number;
  me: PlayerId;
  host: PlayerId;
  rule: SessionSettings['onHostLeave'];
  /** A run is under way, and waits for a host. */
  inRun: boolean;
  seats: PlayerId[];
  reports: PeerReport[];
  /** Those whose link to this guest the transport is still setting up. */
  connecting: PlayerId[];
  /** When this guest stopped hearing the host, or turned to a host whom it has yet to hear. */
  silentSinceMs: number;
  /** False while this guest has yet to hear from the host that it turned to, who may still be gathering survivors. */
  welcomed: boolean;
  farewell: boolean;
  canHost: boolean;
  /** When it first found the host gone, and when it claimed the table. */
  goneAtMs: number | null;
  claimedAtMs: number | null;
}

export type ElectionStep =
  /** The host may still be there: keep trying. */
  | { next: 'reconnect' }
  /** A player cannot be heard yet, and may be the host, hear the host, or be first in line. */
  | { next: 'await-links' }
  | { next: 'follow'; host: Contact }
  /** The host has gone, and someone else should take over, or the players are choosing. */
  | { next: 'await' | 'choose' }
  | { next: 'take-over' }
  /** The host has gone and nobody takes over. Without a farewell, that is only a conclusion from silence. */
  | { next: 'end' | 'stranded' };

function silenceOf(report: PeerReport, nowMs: number): number {
  return report.silentMs + nowMs - report.heardAtMs;
}

/** Someone else's host, whom they have heard since this guest lost its own. */
function liveHost({ reports, me, host, silentSinceMs }: ElectionState): Contact | undefined {
  const followers = reports.filter(
    (report) =>
      report.heardAtMs >= silentSinceMs &&
      report.silentMs < LINK_LOST_MS &&
      !report.hostGone &&
      ![me, host].includes(report.host.id),
  );
  return followers.toSorted((a, b) => b.epoch - a.epoch)[0]?.host;
}

function electHost(state: ElectionState): ElectionStep {
  const { nowMs, me, rule, seats, reports, silentSinceMs, canHost, goneAtMs, claimedAtMs } = state;
  const reportOf = (id: PlayerId): PeerReport | undefined => reports.find((report) => report.id === id);
  const able = seats.filter((id) => (id === me ? canHost : reportOf(id)?.canHost));
  // Someone who joined a moment ago may not have been heard yet. They are waited for, if it could change the choice.
  const rivals = rule === 'auto' && able.includes(me) ? seats.slice(0, seats.indexOf(me)) : seats;
  const unheard = rivals.some((id) => id !== me && !reportOf(id));
  if (unheard && nowMs - silentSinceMs < UNHEARD_WAIT_MS) return { next: 'await' };
  if (able.length === 0) return { next: 'stranded' };
  const choosing = rule === 'claim' && able.length > 1;
  const claimants = choosing ? able.filter((id) => (id === me ? claimedAtMs !== null : reportOf(id)?.claims)) : [];
  const [line, sinceMs] =
    claimants.length > 0
      ? [claimants, (claimedAtMs ?? nowMs) + CLAIM_WINDOW_MS]
      : [able, (goneAtMs ?? nowMs) + (choosing ? CLAIM_TIMEOUT_MS : 0)];
  // Should those ahead in line see things differently and hold back, each waits its turn and no longer.
  const myTurn = line.includes(me) && nowMs >= sinceMs + line.indexOf(me) * SILENCE_MS;
  return { next: myTurn ? 'take-over' : choosing ? 'choose' : 'await' };
}

/** What a guest who has lost the host should do. Every guest reasons this way from the same gossip, so they agree. */
export function nextElectionStep(state: ElectionState): ElectionStep {
  const { nowMs, me, host, rule, seats, reports, silentSinceMs } = state;
  const fellowGuests = reports.filter((report) => report.host.id === host);
  const farewell = state.farewell || fellowGuests.some((report) => report.hostGone);
  // A guest alone cannot tell the host's fault from its own. Outside a run, or under any other rule, a wrong guess costs
  // the players more than a wait does.
  const confirmed = fellowGuests.some(({ id, silentMs }) => seats.includes(id) && silentMs >= LINK_LOST_MS);
  const timeoutMs = confirmed && state.inRun && state.welcomed && rule === 'auto' ? CONFIRMED_SILENCE_MS : SILENCE_MS;
  if (!farewell && fellowGuests.some((report) => silenceOf(report, nowMs) < timeoutMs)) return { next: 'reconnect' };
  const other = liveHost(state);
  if (other) return { next: 'follow', host: other };
  if (!farewell && nowMs - silentSinceMs < timeoutMs) return { next: 'reconnect' };
  const unlinked = state.connecting.some((id) => (id === host ? !farewell : seats.includes(id)));
  if (unlinked && !(farewell && rule === 'end')) return { next: 'await-links' };
  if (rule !== 'end') return electHost({ ...state, seats: seats.filter((id) => id !== host) });
  // When every other guest has gone quiet too, the fault is more likely on this side.
  const cutOff = !farewell && reports.length === 0 && seats.some((id) => id !== me && id !== host);
  return { next: cutOff ? 'reconnect' : 'end' };
}
