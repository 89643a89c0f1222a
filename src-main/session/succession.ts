import type { Settings } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import type { Contact } from '../transport/transport';
import { CLAIM_TIMEOUT_MS, CLAIM_WINDOW_MS, LINK_LOST_MS, ROLL_CALL_MS, SILENCE_MS } from './limits';
import type { Witness } from './peers';

/** All that a guest who has lost the host knows. */
export interface Situation {
  nowMs: number;
  me: PlayerId;
  host: PlayerId;
  rule: Settings['onHostLeave'];
  seats: PlayerId[];
  witnesses: Witness[];
  /** Those whose link to this guest the transport is still setting up. */
  connecting: PlayerId[];
  /** When this guest stopped hearing the host, or turned to a host whom it has yet to hear. */
  silentSinceMs: number;
  farewell: boolean;
  canHost: boolean;
  /** When it first found the host gone, and when it pressed I'LL HOST. */
  goneAtMs: number | null;
  claimedAtMs: number | null;
}

export type Advice =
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

function silenceOf(witness: Witness, nowMs: number): number {
  return witness.silentMs + nowMs - witness.heardAtMs;
}

/** Someone else's host, whom they have heard since this guest lost its own. */
function liveHost({ witnesses, me, host, silentSinceMs }: Situation): Contact | undefined {
  const followers = witnesses.filter(
    (witness) =>
      witness.heardAtMs >= silentSinceMs &&
      witness.silentMs < LINK_LOST_MS &&
      !witness.hostGone &&
      ![me, host].includes(witness.host.id),
  );
  return followers.toSorted((a, b) => b.epoch - a.epoch)[0]?.host;
}

function pickHeir(situation: Situation): Advice {
  const { nowMs, me, rule, seats, witnesses, silentSinceMs, canHost, goneAtMs, claimedAtMs } = situation;
  const witnessOf = (id: PlayerId): Witness | undefined => witnesses.find((witness) => witness.id === id);
  const able = seats.filter((id) => (id === me ? canHost : witnessOf(id)?.canHost));
  // Someone who joined a moment ago may not have been heard yet. They get time to speak, if it could change the choice.
  const rivals = rule === 'auto' && able.includes(me) ? seats.slice(0, seats.indexOf(me)) : seats;
  const unheard = rivals.some((id) => id !== me && !witnessOf(id));
  if (unheard && nowMs - silentSinceMs < ROLL_CALL_MS) return { next: 'await' };
  if (able.length === 0) return { next: 'stranded' };
  const choosing = rule === 'claim' && able.length > 1;
  const claimants = choosing ? able.filter((id) => (id === me ? claimedAtMs !== null : witnessOf(id)?.claims)) : [];
  const [line, sinceMs] =
    claimants.length > 0
      ? [claimants, (claimedAtMs ?? nowMs) + CLAIM_WINDOW_MS]
      : [able, (goneAtMs ?? nowMs) + (choosing ? CLAIM_TIMEOUT_MS : 0)];
  // Should those ahead in line see things differently and hold back, each waits its turn and no longer.
  const myTurn = line.includes(me) && nowMs >= sinceMs + line.indexOf(me) * SILENCE_MS;
  return { next: myTurn ? 'take-over' : choosing ? 'choose' : 'await' };
}

/** What a guest who has lost the host should do. Every guest reasons this way from the same gossip, so they agree. */
export function advise(situation: Situation): Advice {
  const { nowMs, me, host, rule, seats, witnesses, silentSinceMs } = situation;
  const fellows = witnesses.filter((witness) => witness.host.id === host);
  const farewell = situation.farewell || fellows.some((witness) => witness.hostGone);
  if (!farewell && fellows.some((witness) => silenceOf(witness, nowMs) < SILENCE_MS)) return { next: 'reconnect' };
  const other = liveHost(situation);
  if (other) return { next: 'follow', host: other };
  if (!farewell && nowMs - silentSinceMs < SILENCE_MS) return { next: 'reconnect' };
  const unlinked = situation.connecting.some((id) => (id === host ? !farewell : seats.includes(id)));
  if (unlinked && !(farewell && rule === 'end')) return { next: 'await-links' };
  if (rule !== 'end') return pickHeir({ ...situation, seats: seats.filter((id) => id !== host) });
  // When every other guest has gone quiet too, the fault is more likely on this side.
  const cutOff = !farewell && witnesses.length === 0 && seats.some((id) => id !== me && id !== host);
  return { next: cutOff ? 'reconnect' : 'end' };
}
