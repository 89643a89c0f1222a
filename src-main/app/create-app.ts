import { z } from 'zod';
import { type Reply, type RequestName, REQUESTS } from '@shared/bridge/contract';
import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { App } from './app';
import { Game } from './game';
import { chatHandlers } from './handlers/chat';
import { boardHandlers } from './handlers/boards';
import { connectionHandlers } from './handlers/connection';
import { couchHandlers } from './handlers/couch';
import { deviceHandlers } from './handlers/device';
import { friendHandlers } from './handlers/friends';
import type { Handlers } from './handlers/handlers';
import { parkHandlers } from './handlers/park';
import { playHandlers } from './handlers/play';
import { playerHandlers } from './handlers/player';
import { replayHandlers } from './handlers/replay';
import { savedRunHandlers } from './handlers/saved-run';
import { tableHandlers } from './handlers/table';
import { workshopHandlers } from './handlers/workshop';
import type { Ports } from './ports';

/** These come often and change nothing in the state. */
const UNSEEN: readonly RequestName[] = ['getState', 'stick', 'press', 'getAvatar', 'listFriends'];

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

/** The whole game but for its screen. It owns Steam, the lobby, the network, the simulation and the disk. */
export function createApp(ports: Ports): App {
  const game = new Game(ports);
  const handlers: Handlers = {
    ...connectionHandlers(game),
    ...friendHandlers(game),
    ...savedRunHandlers(game),
    ...tableHandlers(game),
    ...parkHandlers(game),
    ...playHandlers(game),
    ...couchHandlers(game),
    ...chatHandlers(game),
    ...playerHandlers(game),
    ...replayHandlers(game),
    ...boardHandlers(game),
    ...workshopHandlers(game),
    ...deviceHandlers(game),
    getState: () => ok(game.state()),
  };

  async function handle(name: unknown, payload: unknown): Promise<Result<unknown, Message>> {
    const parsed = isRequestName(name) ? REQUESTS[name].safeParse(payload) : null;
    if (!isRequestName(name) || !parsed?.success) {
      game.sessions.counts.dropped++;
      game.publishState();
      return fail(
        message('error.badRequest', { detail: parsed?.error ? z.prettifyError(parsed.error) : 'no such request' }),
      );
    }
    const handler = handlers[name] as (checked: unknown) => Reply<RequestName> | Promise<Reply<RequestName>>;
    if (UNSEEN.includes(name)) return handler(parsed.data);
    // One request makes one change on screen, however many steps it takes.
    const reply = game.broadcaster.holding(() => handler(parsed.data));
    game.steam?.updatePresence();
    game.publishState();
    return reply;
  }

  return {
    handle,
    request: handle as App['request'],
    subscribe: (listener) => game.broadcaster.subscribe(listener),
    attachPage: () => game.pages.attach(),
    connectLobby: (text) => game.joinRequests.receive(text, null),
    close: () => game.close(),
  };
}
