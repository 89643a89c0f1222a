import type { MemberView, PlayerId, TableView } from '@shared/bridge/view';
import { least } from '@shared/core/list';

// Pings waver, so both choices have hysteresis. A note that came and went would take its open question with it.

/** From this round trip, a player sees the others noticeably late. */
const SLOW_PING_MS = 300;
const HYSTERESIS_MS = 80;

export type SlowLink = 'host' | 'guest' | null;

function guestsOf({ host, seats }: TableView): MemberView[] {
  return seats.filter(({ id, peer }) => id === peer && id !== host);
}

/** Pings are to the host. If two or more guests are all far from it, the slow link is the host's own. */
export function slowLinkOf(table: TableView, me: PlayerId, shown: SlowLink = null): SlowLink {
  const isSlow = ({ pingMs }: MemberView): boolean => (pingMs ?? 0) >= SLOW_PING_MS - (shown ? HYSTERESIS_MS : 0);
  const guests = guestsOf(table);
  const hostIsSlow = guests.length >= 2 && guests.every(isSlow);
  if (me === table.host) return hostIsSlow ? 'host' : null;
  return !hostIsSlow && guests.some((guest) => guest.id === me && isSlow(guest)) ? 'guest' : null;
}

/** The guest with the lowest ping. */
export function successorOf(table: TableView, offered?: PlayerId): MemberView | undefined {
  return least(
    guestsOf(table).filter(({ linkLost }) => !linkLost),
    ({ id, pingMs }) => (pingMs ?? Infinity) - (id === offered ? HYSTERESIS_MS : 0),
  );
}
