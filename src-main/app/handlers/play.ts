import { at } from '@shared/core/list';
import { ok } from '@shared/core/result';
import { MAX_VALUE, PLACES } from '@shared/game/input';
import { playerAt } from '@shared/game/state';
import { liveRun, placesOf } from '../../session';
import type { Game } from '../game';
import type { Press } from '../player-input';
import { command, defineHandlers, type Done, refuse } from './handlers';

/** The rules decide what a press does. One that comes a moment too late is no error. */
function press(game: Game, pressed: Press, localIndex = 0): Done {
  if (game.session?.view.timelines && game.session.view.status !== 'watching')
    at(game.couch.inputs, localIndex).press(pressed);
  return ok();
}

function call(game: Game, action: 'pause' | 'resume'): Done {
  const view = game.session?.view;
  if (!view?.table || !liveRun(view.table) || view.timelines?.isOver) return refuse('error.noRun');
  const places = placesOf(view.table, game.backends.current.me);
  const [place] = places;
  if (place === undefined) return refuse('error.watching');
  const predicted = view.timelines?.predict(places);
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
  stick: ({ x, y, localIndex = 0 }) => {
    at(game.couch.inputs, localIndex).hold({ x, y });
    return ok();
  },
  press: ({ action, moment, localIndex }) =>
    press(game, action === 'swing' ? { action, moment } : { action, value: 0 }, localIndex),
  pick: ({ card, to, localIndex }) =>
    press(
      game,
      to === undefined ? { action: 'pick', value: card } : { action: 'give', value: card + PLACES * to },
      localIndex,
    ),
  dropPerk: ({ perk, localIndex }) => press(game, { action: 'drop', value: perk }, localIndex),
  reroll: ({ localIndex }) => press(game, { action: 'reroll', value: 0 }, localIndex),
  hurryDraft: () => {
    if (game.session?.view.timelines?.confirmed.phase !== 'draft') return refuse('error.noDraft');
    return command(game, { type: 'sendMessage', message: { type: 'hurryDraft' } });
  },
  ping: ({ place, localIndex }) => press(game, { action: 'ping', value: place ?? PLACES }, localIndex),
  pingSpot: ({ spot, localIndex }) => press(game, { action: 'pingSpot', value: spot ?? MAX_VALUE }, localIndex),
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
