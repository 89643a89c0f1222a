import { hashOf, hashToText } from '@shared/core/hash';
import { isPacked } from '@shared/parks/packed';
import { type Activity, tokenOf } from '@shared/progress/presence';
import type { DerbySession } from '../sessions/derby-session';

/** Rich presence keys and their values. All are tokens, ids or small numbers: never a code, a name or a player's text. */
export type Presence = Partial<Record<string, string>>;

export interface PlayerActivity {
  session: DerbySession | null;
  editing: boolean;
  replaying: boolean;
}

/** The blanks come first, so that they are filled by the time the token is set. */
function doing(activity: Activity, blanks: Presence = {}): Presence {
  return { ...blanks, steam_display: tokenOf(activity) };
}

function activityIn({ view: { table, timelines, status }, solo }: DerbySession, editing: boolean): Presence {
  if (!table) return doing(solo ? 'menus' : 'connecting');
  if (!table.run) {
    if (editing) return doing('editor');
    return solo ? doing('menus') : doing('lobby', { players: String(table.seats.length) });
  }
  const { terms, id } = table.run;
  if (terms.drill) return doing('cage');
  const park = isPacked(terms.park) ? 'handmade' : terms.park;
  const confirmed = timelines?.runId === id ? timelines.confirmed : null;
  if (status === 'watching') return doing('watching', { park });
  if (confirmed?.result) return doing(confirmed.result, { park });
  if (terms.innings === 1) return doing('quick', { park });
  return doing('inning', { park, inning: String(confirmed?.inning.number ?? 1) });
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
  return doing(replaying ? 'replay' : editing ? 'editor' : 'menus');
}
