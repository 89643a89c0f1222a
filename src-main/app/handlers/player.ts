import { ok } from '@shared/core/result';
import { liveRun } from '../../session/table';
import type { Game } from '../game';
import { type Handlers, refuse, withChanges } from './handlers';

type Names = 'setName' | 'setBatter' | 'wear' | 'rememberPicks' | 'setPreferences';

/** The player's own choices and settings. Name and outfit travel in the Hello, so they are fixed during a session. */
export function playerHandlers(game: Game): Handlers<Names> {
  const { progress, preferences } = game;
  return {
    setName: ({ name }) => {
      if (game.visit) return refuse('error.inSession');
      progress.setName(name);
      return ok();
    },
    setBatter: ({ batter }) => {
      const table = game.visit?.view.table;
      if (table && liveRun(table) && game.visit?.view.status !== 'watching') return refuse('error.inRun');
      if (!progress.unlocks.batters.includes(batter)) return refuse('error.lockedBatter');
      progress.setBatter(batter);
      game.visit?.command({ type: 'setBatter', batter });
      return ok();
    },
    wear: ({ id }) => {
      if (game.visit) return refuse('error.inSession');
      return progress.wear(id) ? ok() : refuse('error.tooFewTickets');
    },
    rememberPicks: ({ mode, solo = {}, table = {} }) => {
      progress.rememberPicks((picks) => ({
        mode: mode ?? picks.mode,
        solo: withChanges(picks.solo, solo),
        table: withChanges(picks.table, table),
      }));
      return ok();
    },
    setPreferences: (changes) => {
      preferences.update(withChanges(preferences.current, changes));
      return ok();
    },
  };
}
