import type { PlayerId } from '@shared/bridge/view';
import type { DerbyTable } from '../../derby/table';
import type { SteamSocial } from '../../steam/social';

/** Those who are playing the run with this player, who must be playing it too. */
function teammatesOf(table: DerbyTable | null, me: PlayerId): PlayerId[] {
  const playing = table?.run?.places.flatMap((place) => (place?.playing ? [place.id] : [])) ?? [];
  return playing.includes(me) ? playing.filter((id) => id !== me) : [];
}

/** Fills Steam's list of recent players, from which one can be befriended or blocked. Steam needs both to be in the game. */
export function reportPlayedWith(steam: SteamSocial, me: PlayerId, before: DerbyTable | null, after: DerbyTable): void {
  const reported = teammatesOf(before, me);
  for (const id of teammatesOf(after, me)) if (!reported.includes(id)) steam.setPlayedWith?.(id);
}
