import { dayOf } from '@shared/boards/board';
import { fail, ok, type Result } from '@shared/core/result';
import type { Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import { liveRun } from '../../session';
import type { Game } from '../game';
import { defineHandlers, type Done, refuse } from './handlers';

function whyBusy({ session }: Game): Done | null {
  if (!session) return null;
  if (!session.solo) return refuse('error.watchAtTable');
  return session.view.table && liveRun(session.view.table) ? refuse('error.inRun') : null;
}

/** The player may have sat down somewhere while the replay was being fetched. */
function play(game: Game, replay: Result<Replay, Message>): Done {
  if (!replay.ok) return replay;
  const busy = whyBusy(game);
  if (busy) return busy;
  const played = game.broadcaster.holding(() => {
    game.sessions.leave();
    return game.replayPlayer.play(replay.value);
  });
  game.publishState();
  return played.ok ? played : fail(message('error.badEntryReplay', { problem: played.error }));
}

/** The leaderboards, and watching their entries. */
export const boardHandlers = defineHandlers((game) => ({
  showBoard: ({ board, scope = 'friends' }) => {
    game.boards.show(board === 'daily' ? { kind: 'daily', day: dayOf(game.ports.clock.dateMs()) } : board, scope);
    return ok();
  },
  watchEntry: async ({ id }) => whyBusy(game) ?? play(game, await game.boards.replayOf(id)),
}));
