import { ok } from '@shared/core/result';
import type { Game } from '../game';
import { type Handlers, refuse } from './handlers';

type Names = 'listReplays' | 'starReplay' | 'deleteReplay' | 'playReplay' | 'steerReplay' | 'closeReplay';

/** The player's replays, and watching one. */
export function replayHandlers(game: Game): Handlers<Names> {
  const { replays, theatre } = game;
  return {
    listReplays: () => replays.list(),
    starReplay: ({ file, starred }) => replays.star(file, starred),
    deleteReplay: ({ file }) => replays.remove(file),
    playReplay: ({ file }) => (game.visit ? refuse('error.inSession') : theatre.open(file)),
    steerReplay: (changes) => theatre.steer(changes),
    closeReplay: () => {
      theatre.close();
      return ok();
    },
  };
}
