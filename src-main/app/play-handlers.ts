import { ok } from '@shared/core/result';
import { playerAt } from '@shared/game/state';
import { liveRun, placeOf } from '../session/table';
import type { Game } from './game';
import { type Done, type Handlers, refuse } from './handlers';

type Names = 'parkReady' | 'stick' | 'press' | 'pause' | 'resume' | 'autoplay';

function call(game: Game, action: 'pause' | 'resume'): Done {
  const view = game.visit?.view;
  if (!view?.table || !liveRun(view.table) || view.timelines?.isOver) return refuse('error.noRun');
  const place = placeOf(view.table, game.backends.current.me);
  if (place === null) return refuse('error.watching');
  const predicted = view.timelines?.predict(place);
  // At the very start nobody has taken over from the bots yet, and the call waits for the first frame.
  if (
    predicted &&
    predicted.frame > 0 &&
    playerAt(predicted, place).bot &&
    view.table.run?.places[place]?.playing !== true
  ) {
    return refuse('error.botPlaying');
  }
  const paused = game.pad.pendingCall ? game.pad.pendingCall === 'pause' : predicted?.pause?.countdown === null;
  if (paused === (action === 'pause')) return refuse(paused ? 'error.paused' : 'error.notPaused');
  game.pad.call(action);
  return ok();
}

/** What a player does during a run. */
export function playHandlers(game: Game): Handlers<Names> {
  return {
    parkReady: ({ runId }) => {
      if (game.visit?.view.table?.run?.id === runId) game.visit.command({ type: 'parkBuilt', runId });
      return ok();
    },
    stick: (stick) => {
      game.pad.hold(stick);
      return ok();
    },
    press: (press) => {
      if (game.visit?.view.timelines && game.visit.view.status !== 'watching') game.pad.press(press);
      return ok();
    },
    pause: () => call(game, 'pause'),
    resume: () => call(game, 'resume'),
    autoplay: ({ on }) => {
      game.pad.autoplay = on;
      return ok();
    },
  };
}
