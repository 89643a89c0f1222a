import { hashOf, hashToText } from '@shared/core/hash';
import { firstInningOf } from '@shared/game/innings';
import { isPacked } from '@shared/parks/packed';
import { type Activity, tokenOf } from '@shared/progress/presence';
import { playerCount } from '../../session';
import type { DerbySession } from '../sessions/derby-session';

/** Rich presence keys and their values. All are tokens, ids or small numbers: never a code, a name or a player's text. */
export type Presence = Partial<Record<string, string>>;

export interface PlayerActivity {
  session: DerbySession | null;
  editing: boolean;
  replaying: boolean;
}

/** The token's variables come first, so that Steam has them by the time the token is set. */
function presenceFor(activity: Activity, variables: Presence = {}): Presence {
  return { ...variables, steam_display: tokenOf(activity) };
}

function activityIn({ view: { table, timelines, status }, solo }: DerbySession, editing: boolean): Presence {
  if (!table) return presenceFor(solo ? 'menus' : 'connecting');
  if (!table.run) {
    if (editing) return presenceFor('editor');
    return solo ? presenceFor('menus') : presenceFor('lobby', { players: String(playerCount(table)) });
  }
  const { terms, id } = table.run;
  if (terms.drill) return presenceFor('cage');
  const park = isPacked(terms.park) ? 'handmade' : terms.park;
  const confirmed = timelines?.runId === id ? timelines.confirmed : null;
  if (status === 'watching') return presenceFor('watching', { park });
  // Endless innings end in a loss, but the run was won.
  if (confirmed?.result) return presenceFor(terms.endless ? 'won' : confirmed.result, { park });
  if (terms.innings === 1) return presenceFor('quick', { park });
  return presenceFor('inning', { park, inning: String(confirmed?.inning.number ?? firstInningOf(terms)) });
}

/** A table's id outlives a change of host or of lobby, and nobody can find or join a table by it. */
function groupOf({ view: { table }, solo }: DerbySession): Presence {
  if (!table || solo) return {};
  return {
    steam_player_group: hashToText(hashOf(['group', table.id])),
    steam_player_group_size: String(table.seats.length + table.watchers.length),
  };
}

export function presenceOf({ session, editing, replaying }: PlayerActivity): Presence {
  if (session) return { ...activityIn(session, editing), ...groupOf(session) };
  return presenceFor(replaying ? 'replay' : editing ? 'editor' : 'menus');
}
