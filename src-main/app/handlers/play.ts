import { ok } from '@shared/core/result';
import { MAX_VALUE, PLACES } from '@shared/game/input';
import { playerAt } from '@shared/game/state';
import { placeOf } from '../../derby/table';
import { liveRun } from '../../session';
import type { Game } from '../game';
import type { Press } from '../player-input';
import { command, defineHandlers, type Done, refuse } from './handlers';

/** The rules decide what a press does. One that comes a moment too late is no error. */
function press(game: Game, pressed: Press): Done {
  if (game.session?.view.timelines && game.session.view.status !== 'watching') game.input.press(pressed);
  return ok();
}

function call(game: Game, action: 'pause' | 'resume'): Done {
  const view = game.session?.view;
  if (!view?.table || !liveRun(view.table) || view.timelines?.isOver) return refuse('error.noRun');
  const place = placeOf(view.table, game.backends.current.me);
  if (place === null) return refuse('error.watching');
  const predicted = view.timelines?.predict([place]);
  // At the very start nobody has taken over from the bots yet, and the call waits for the first frame.
  if (
    predicted &&
    predicted.frame > 0 &&
    playerAt(predicted, place).bot &&
    view.table.run?.places[place]?.playing !== true
  ) {
    return refuse('error.botPlaying');
  }
  const paused = game.input.pendingCall ? game.input.pendingCall === 'pause' : predicted?.pause?.countdown === null;
  if (paused === (action === 'pause')) return refuse(paused ? 'error.paused' : 'error.notPaused');
  game.input.call(action);
  return ok();
}

/** What a player does during a run. */
export const playHandlers = defineHandlers((game) => ({
  parkReady: ({ runId }) => {
    if (game.session?.view.table?.run?.id === runId) game.session.command({ type: 'built', runId });
    return ok();
  },
  stick: (stick) => {
    game.input.hold(stick);
    return ok();
  },
  press: ({ action, moment }) => press(game, action === 'swing' ? { action, moment } : { action, value: 0 }),
  pick: ({ card, to }) =>
    press(game, to === undefined ? { action: 'pick', value: card } : { action: 'give', value: card + PLACES * to }),
  dropPerk: ({ perk }) => press(game, { action: 'drop', value: perk }),
  reroll: () => press(game, { action: 'reroll', value: 0 }),
  hurryDraft: () => {
    if (game.session?.view.timelines?.confirmed.phase !== 'draft') return refuse('error.noDraft');
    return command(game, { type: 'sendMessage', message: { type: 'hurryDraft' } });
  },
  ping: ({ place }) => press(game, { action: 'ping', value: place ?? PLACES }),
  pingSpot: ({ spot }) => press(game, { action: 'pingSpot', value: spot ?? MAX_VALUE }),
  skipLessonStep: () =>
    game.session?.view.timelines?.confirmed.inning.lesson
      ? press(game, { action: 'skip', value: 0 })
      : refuse('play.lesson.notRunning'),
  pause: () => call(game, 'pause'),
  resume: () => call(game, 'resume'),
  autoplay: ({ on }) => {
    game.input.autoplay = on;
    return ok();
  },
}));
