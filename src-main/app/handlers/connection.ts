import type { BackendId } from '@shared/bridge/settings';
import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { NEW_TABLE } from '../../derby/table';
import type { Ticket } from '../../profile/rejoin-file';
import type { Game } from '../game';
import { firstSettings } from './first-settings';
import { defineHandlers, type Done, refuse } from './handlers';

export function useBackend(game: Game, id: BackendId): Done {
  const backend = game.backends.open(id);
  if (!backend.ok) return backend;
  if (id === game.backends.id) return ok();
  const { session } = game;
  game.sessions.leave();
  game.backends.choose(id, backend.value);
  // The player is still in the lobby screen, so there is no title screen to show a notice on.
  if (session) game.notices.clear();
  game.notices.watchCode = null;
  game.log.add(message('log.switched'));
  return ok();
}

function join(game: Game, text: string, { watch = false, tableId, others }: Partial<Ticket>): Done {
  if (game.session) return refuse('error.inSession');
  const backend = game.backends.current;
  const read = backend.readCode(text);
  if (!read.ok) return read;
  const code = read.value;
  game.sessions.begin({
    plan: { to: 'join', watch, tableId: tableId ?? null },
    transport: backend.join(code, others),
    code,
  });
  return ok();
}

function acceptJoinRequest(game: Game, lobbyId: string): Done {
  const steam = game.backends.open('steam');
  if (steam.ok && game.session?.view.table) {
    game.joinRequests.attemptJoin(steam.value);
    return ok();
  }
  game.joinRequests.dismiss();
  if (!steam.ok) {
    game.joinRequests.refuse(steam.error);
    return steam;
  }
  game.sessions.leave();
  useBackend(game, 'steam');
  return join(game, lobbyId, {});
}

/** Getting into a session, and out of it. */
export const connectionHandlers = defineHandlers((game) => ({
  useBackend: ({ backend }) => useBackend(game, backend),
  host: ({ port }) => {
    if (game.session) return refuse('error.inSession');
    game.sessions.begin({
      plan: { to: 'host', settings: firstSettings(game), data: NEW_TABLE },
      transport: game.backends.current.host(port),
    });
    return ok();
  },
  join: ({ code, watch }) => {
    // Someone who crashed may use the old code, whose host has gone since. The ticket knows whom else to try.
    const read = game.backends.current.readCode(code);
    const { ticket } = game.rejoin;
    return join(game, code, { watch, others: read.ok && read.value === ticket?.code ? ticket.others : [] });
  },
  rejoin: () => {
    const { ticket } = game.rejoin;
    if (game.session) return refuse('error.inSession');
    if (!ticket) return refuse('error.noRejoin');
    const chosen = useBackend(game, ticket.backend);
    return chosen.ok ? join(game, ticket.code, ticket) : chosen;
  },
  leave: () => {
    if (!game.session) return refuse('error.noSession');
    game.runs.giveUpLive();
    game.sessions.leave();
    return ok();
  },
  saveAndLeave: () => {
    if (!game.session) return refuse('error.noSession');
    // A page that is reloaded during a trial offers SAVE AND QUIT.
    game.runs.onTrial = false;
    game.sessions.leave();
    return ok();
  },
  dismissNotice: () => {
    game.notices.clear();
    return ok();
  },
  answerJoinRequest: ({ serial, answer }) => {
    const lobbyId = game.joinRequests.lobbyOf(serial);
    if (lobbyId === null) return ok();
    if (answer === 'join') return acceptJoinRequest(game, lobbyId);
    if (answer === 'offer') game.joinRequests.offer();
    else game.joinRequests.dismiss();
    return ok();
  },
  listAddresses: () => ok(game.backends.current.ownAddresses?.list() ?? []),
  pickAddress: ({ address }) => {
    const own = game.backends.current.ownAddresses;
    if (!own) return refuse('error.localOnly');
    const choices = own.list().map((each) => each.address);
    return own.pick(address) ? ok() : fail(message('error.noSuchAddress', { address, choices: choices.join(', ') }));
  },
  watchNearby: ({ on }) => {
    game.backends.watchNearby(on);
    return ok();
  },
}));
