import { MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import { cleanName } from '@shared/bridge/names';
import { at } from '@shared/core/list';
import { ok } from '@shared/core/result';
import { PLACES } from '@shared/game/input';
import { liveRun, mayResize } from '../../session';
import type { Game } from '../game';
import { defineHandlers, type Done, refuse, withChanges } from './handlers';

/** Who is on the couch, and their names and batters, are fixed during a run. The cage is for one. */
function betweenRuns(game: Game, change: () => Done): Done {
  const { session, sessions } = game;
  if (session?.view.table && liveRun(session.view.table)) return refuse('error.inRun');
  if (session?.request.alone) return refuse('couch.cage');
  const done = change();
  if (done.ok) sessions.introduce();
  return done;
}

function add(game: Game): Done {
  const { couch, session, backends } = game;
  const count = couch.guests.length + 1;
  const table = session?.view.table;
  if (count > MAX_COUCH_GUESTS) return refuse('couch.full');
  if (table && !mayResize(table, { id: backends.current.me, localPlayers: 1 + count }, PLACES))
    return refuse('couch.noRoom');
  couch.seat(count);
  return ok();
}

/** The guests who play on this machine. */
export const couchHandlers = defineHandlers((game) => {
  const { couch, progress } = game;
  return {
    addToCouch: () => betweenRuns(game, () => add(game)),
    removeFromCouch: ({ localIndex }) =>
      betweenRuns(game, () => {
        if (localIndex > couch.guests.length) return refuse('couch.nobody');
        couch.remove(localIndex);
        return ok();
      }),
    setCouchGuest: ({ localIndex, ...changes }) => {
      const guest = couch.guests[localIndex - 1];
      if (!guest) return refuse('couch.nobody');
      if (changes.batter && !progress.unlocks.batters.includes(changes.batter)) return refuse('error.lockedBatter');
      const apply = (): Done => {
        couch.change(localIndex, { ...withChanges(guest, changes), name: cleanName(changes.name ?? guest.name) });
        return ok();
      };
      return changes.name === undefined && !changes.batter ? apply() : betweenRuns(game, apply);
    },
    setUnplugged: ({ localIndex, unplugged }) => {
      at(couch.inputs, localIndex).unplugged = unplugged;
      return ok();
    },
  };
});
