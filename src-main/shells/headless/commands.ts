import { CALLS } from '@shared/bridge/chat';
import { EMOTES, type Payload, type RequestName } from '@shared/bridge/contract';
import { MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import { BACKENDS, HOST_LEAVE_RULES, JOIN_POLICIES, MAX_PORT } from '@shared/bridge/settings';
import { fail, mapOk, ok, type Result } from '@shared/core/result';
import { abridge } from '@shared/core/text';
import { BATTER_IDS } from '@shared/game/content/batters';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { RULESET_IDS } from '@shared/game/rules';
import { MAX_SEED } from '@shared/game/terms';
import { MAX_PARK_FILE_BYTES, readParkFile } from '@shared/parks/park-file';
import { type Message, message } from '@shared/text/message';
import { t } from '@shared/text/say';
import { readTypedPath } from '../../profile/read-file';
import { BOARD_PARSERS } from './board-commands';

const MAX_QUOTED_LENGTH = 60;

/** The request that a line's button makes. */
export type Command = { [Name in RequestName]: { name: Name; payload: Payload<Name> } }[RequestName];
type BareRequest =
  | 'leave'
  | 'rejoin'
  | 'continueRun'
  | 'hurryDraft'
  | 'listFriends'
  | 'goOn'
  | 'toLobby'
  | 'pause'
  | 'resume'
  | 'claimHost'
  | 'addToCouch'
  | 'quit';
type Parsed = Result<Command, Message>;
/** Takes the rest of the line, and the word that began it. */
type Parser = (rest: string, word: string) => Parsed;

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function quote(text: string): string {
  return `"${abridge(text, MAX_QUOTED_LENGTH)}"`;
}

function oneOf<const Choice extends string | number>(
  what: string,
  choices: readonly Choice[],
  text: string,
): Result<Choice, Message> {
  const choice = choices.find((candidate) => String(candidate) === text);
  if (choice !== undefined) return ok(choice);
  const values = { what, choices: either.format(choices.map(String)), given: quote(text) };
  return fail(message(text === '' ? 'line.takes' : 'line.takesNot', values));
}

function wholeNumber(what: string, min: number, max: number, text: string): Result<number, Message> {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  return number >= min && number <= max
    ? ok(number)
    : fail(message('line.wholeNumber', { what, min, max, given: quote(text) }));
}

function bare(name: BareRequest): Parser {
  return (rest, word) => (rest === '' ? ok({ name, payload: {} }) : fail(message('line.takesNothing', { word })));
}

function withId(make: (id: string) => Command): Parser {
  return (id, word) => (id === '' ? fail(message('line.takesId', { word })) : ok(make(id)));
}

function choice<const Choice extends string>(choices: readonly Choice[], make: (chosen: Choice) => Command): Parser {
  return (rest, word) => mapOk(oneOf(word, choices, rest), make);
}

function parseStartTerm(key: string, text: string): Result<Payload<'start'>, Message> {
  if (key === 'seed') return mapOk(wholeNumber(key, 1, MAX_SEED, text), (seed) => ({ seed }));
  if (key === 'innings') return mapOk(oneOf(key, [1, 5], text), (innings) => ({ innings }));
  if (key === 'difficulty') return mapOk(oneOf(key, DIFFICULTY_IDS, text), (difficulty) => ({ difficulty }));
  if (key === 'rules') return mapOk(oneOf(key, RULESET_IDS, text), (rules) => ({ rules }));
  if (key === 'daily') return mapOk(oneOf(key, ['on', 'off'], text), (setting) => ({ daily: setting === 'on' }));
  if (key === 'series') return mapOk(oneOf(key, [1, 2, 3], text), (series) => ({ series }));
  return fail(message('line.unknownTerm', { given: quote(key) }));
}

/** What is left out is the documented default, and not whatever the last run used. The app draws a missing seed. */
function parseStart(rest: string): Parsed {
  const given: Payload<'start'> = {};
  for (const term of rest.match(/\S+/g) ?? []) {
    const [key = '', ...value] = term.split('=');
    const parsed = parseStartTerm(key, value.join('='));
    if (!parsed.ok) return parsed;
    if (key in given) return fail(message('line.termTwice', { term: key }));
    Object.assign(given, parsed.value);
  }
  return ok({ name: 'start', payload: { innings: 1, difficulty: 'rookie', series: 1, rules: 'routes', ...given } });
}

function parseHost(rest: string): Parsed {
  if (rest === '') return ok({ name: 'host', payload: {} });
  return mapOk(wholeNumber(t('line.port'), 0, MAX_PORT, rest), (port) => ({ name: 'host', payload: { port } }));
}

/** Anything but a built-in park's id is a path. Quotes round it, as a file manager copies them, are left out. */
function parsePark(rest: string, word: string): Parsed {
  const picked = oneOf(word, PARK_IDS, rest);
  if (picked.ok) return ok({ name: 'setSettings', payload: { park: picked.value } });
  const file = rest.replace(/^(["'])(.+)\1$/, '$2');
  const bytes = readTypedPath(file, MAX_PARK_FILE_BYTES);
  if (!bytes.ok && /^[\w-]*$/.test(rest)) return fail(message('line.parkOrFile', { problem: picked.error }));
  const park = bytes.ok
    ? readParkFile(file, bytes.value)
    : fail(message('error.badPark', { file, problem: bytes.error }));
  return park.ok ? ok({ name: 'setSettings', payload: { handmade: park.value } }) : park;
}

const PARSERS = new Map<string, Parser>([
  ['use', choice(BACKENDS, (backend) => ({ name: 'useBackend', payload: { backend } }))],
  ['host', parseHost],
  ['join', (code) => ok({ name: 'join', payload: { code } })],
  ['watch', (code) => ok({ name: 'join', payload: { code, watch: true } })],
  ['leave', bare('leave')],
  ['rejoin', bare('rejoin')],
  ['address', (address) => ok({ name: 'pickAddress', payload: { address } })],
  ['continue', bare('continueRun')],
  ['hurry', bare('hurryDraft')],
  ['emote', choice(EMOTES, (emote) => ({ name: 'emote', payload: { emote } }))],
  ['say', (text) => ok({ name: 'say', payload: { text } })],
  ['call', choice(CALLS, (call) => ({ name: 'call', payload: { call } }))],
  ['mute', withId((id) => ({ name: 'mute', payload: { id, muted: true } }))],
  ['unmute', withId((id) => ({ name: 'mute', payload: { id, muted: false } }))],
  ['couch-add', bare('addToCouch')],
  [
    'couch-remove',
    (rest, word) =>
      mapOk(wholeNumber(word, 1, MAX_COUCH_GUESTS, rest), (localIndex) => ({
        name: 'removeFromCouch',
        payload: { localIndex },
      })),
  ],
  ['friends', bare('listFriends')],
  ['invite', (id) => ok({ name: 'invite', payload: id === '' ? {} : { id } })],
  ['who-can-join', choice(JOIN_POLICIES, (whoCanJoin) => ({ name: 'setSettings', payload: { whoCanJoin } }))],
  ['let-in', withId((id) => ({ name: 'answerKnock', payload: { id, admit: true } }))],
  ['turn-away', withId((id) => ({ name: 'answerKnock', payload: { id, admit: false } }))],
  ['remove', (id) => (id === '' ? fail(message('line.removeWhom')) : ok({ name: 'remove', payload: { id } }))],
  ['make-host', withId((id) => ({ name: 'makeHost', payload: { id } }))],
  ['batter', choice(BATTER_IDS, (batter) => ({ name: 'setBatter', payload: { batter } }))],
  ['start', parseStart],
  ['go-on', bare('goOn')],
  ['lobby', bare('toLobby')],
  ['pause', bare('pause')],
  ['resume', bare('resume')],
  ['on-host-leave', choice(HOST_LEAVE_RULES, (onHostLeave) => ({ name: 'setSettings', payload: { onHostLeave } }))],
  ['claim', bare('claimHost')],
  ['park', parsePark],
  ...BOARD_PARSERS,
  ['autoplay', choice(['on', 'off'], (setting) => ({ name: 'autoplay', payload: { on: setting === 'on' } }))],
  ['quit', bare('quit')],
]);

export const COMMAND_WORDS = [...PARSERS.keys()];

export function parseCommand(line: string): Parsed {
  const text = line.trim();
  const [word = ''] = text.split(/\s/, 1);
  const parser = PARSERS.get(word);
  if (!parser) return fail(message('line.unknown', { word: quote(word) }));
  return parser(text.slice(word.length).trim(), word);
}
