import { boardSchema } from '@shared/boards/board';
import { SCOPES } from '@shared/bridge/boards';
import type { Payload } from '@shared/bridge/contract';
import { itemIdSchema, MAX_SEARCH_LENGTH } from '@shared/bridge/workshop';
import { fail, ok, type Result } from '@shared/core/result';
import { abridge } from '@shared/core/text';
import { type Message, message } from '@shared/text/message';

// The lines about leaderboards and the Workshop.

const MAX_QUOTED_LENGTH = 60;

type Requests = 'showBoard' | 'browseWorkshop' | 'getWorkshop' | 'setSubscribed' | 'pickWorkshopPark';
type Command = { [Name in Requests]: { name: Name; payload: Payload<Name> } }[Requests];
type Parser = (rest: string) => Result<Command, Message>;

const quote = (text: string): string => `"${abridge(text, MAX_QUOTED_LENGTH)}"`;

const parseBoard: Parser = (rest) => {
  const words = rest.split(/\s+/);
  const scope = SCOPES.find((each) => each === words.at(-1));
  const [kind, park, difficulty, ...extra] = scope ? words.slice(0, -1) : words;
  const endless = boardSchema.safeParse({ kind, park, difficulty }).data;
  const board = kind === 'daily' && park === undefined ? kind : endless;
  if (!board || extra.length > 0) return fail(message('line.board', { given: quote(rest) }));
  return ok({ name: 'showBoard', payload: { board, scope: scope ?? 'friends' } });
};

const ITEM_ACTIONS = new Map<string, (id: string) => Command>([
  ['subscribe', (id) => ({ name: 'setSubscribed', payload: { id, subscribed: true } })],
  ['unsubscribe', (id) => ({ name: 'setSubscribed', payload: { id, subscribed: false } })],
  ['park', (id) => ({ name: 'pickWorkshopPark', payload: { id } })],
]);

const parseWorkshop: Parser = (rest) => {
  const [action = ''] = rest.split(/\s/, 1);
  const given = rest.slice(action.length).trim();
  if (action === 'browse' && given.length <= MAX_SEARCH_LENGTH)
    return ok({ name: 'browseWorkshop', payload: { list: 'newest', page: 1, search: given } });
  if (rest === 'subscriptions') return ok({ name: 'getWorkshop', payload: {} });
  const command = itemIdSchema.safeParse(given).success ? ITEM_ACTIONS.get(action)?.(given) : undefined;
  return command ? ok(command) : fail(message('line.workshop', { given: quote(rest), max: MAX_SEARCH_LENGTH }));
};

export const BOARD_PARSERS: [word: string, parser: Parser][] = [
  ['board', parseBoard],
  ['workshop', parseWorkshop],
];
