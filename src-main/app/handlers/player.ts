import { ok } from '@shared/core/result';
import { liveRun } from '../../session';
import { defineHandlers, refuse, withChanges } from './handlers';

/** The player's own choices and settings. Name and outfit travel in the Hello, so they are fixed during a session. */
export const playerHandlers = defineHandlers((game) => {
  const { progress, preferences } = game;
  return {
    setName: ({ name }) => {
      if (game.session) return refuse('error.inSession');
      progress.setName(name);
      return ok();
    },
    setBatter: ({ batter }) => {
      const table = game.session?.view.table;
      if (table && liveRun(table) && game.session.view.status !== 'watching') return refuse('error.inRun');
      if (!progress.unlocks.batters.includes(batter)) return refuse('error.lockedBatter');
      progress.setBatter(batter);
      game.sessions.introduce();
      return ok();
    },
    wear: ({ id }) => {
      if (game.session) return refuse('error.inSession');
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
});
