import { cleanChat } from '@shared/bridge/chat';
import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { memberOf } from '../../session';
import type { Said } from '../chat';
import type { Game } from '../game';
import { command, defineHandlers, type Done, refuse } from './handlers';

function send(game: Game, said: Said): Done {
  const status = game.session?.view.status;
  if (!game.session?.view.table) return refuse('error.noSession');
  if (status === 'reconnecting' || status === 'choosing-host') return refuse('chat.noLink');
  return game.chat.maySend() ? command(game, { type: 'sendMessage', message: said }) : refuse('chat.tooFast');
}

/** Talking to the table. */
export const chatHandlers = defineHandlers((game) => ({
  say: ({ text }) => {
    const cleaned = cleanChat(text);
    return cleaned.ok ? send(game, { type: 'chat', text: cleaned.value }) : cleaned;
  },
  call: ({ call, localIndex = 0 }) => send(game, { type: 'call', call, localIndex }),
  mute: ({ id, muted }) => {
    const table = game.session?.view.table;
    const isOther = table && memberOf(table, id) && id !== game.backends.current.me;
    if (!isOther && !game.chat.isMuted(id)) return fail(message('error.noSuchPlayer', { id }));
    game.chat.setMuted(id, muted);
    return ok();
  },
}));
