import type { PlayerId, TableView } from '@shared/bridge/view';

/** From this round trip, a player sees the others noticeably late. */
const SLOW_PING_MS = 300;

/** Pings are to the host. If two or more guests are all far from it, the slow link is the host's own. */
export function slowLinkOf({ host, seats }: TableView, me: PlayerId): 'host' | 'guest' | null {
  const pings = seats.filter(({ id, peer }) => id === peer && id !== host).map(({ pingMs }) => pingMs ?? 0);
  const hostIsSlow = pings.length >= 2 && Math.min(...pings) >= SLOW_PING_MS;
  if (me === host) return hostIsSlow ? 'host' : null;
  const pingMs = seats.find(({ id }) => id === me)?.pingMs ?? 0;
  return pingMs >= SLOW_PING_MS && !hostIsSlow ? 'guest' : null;
}
