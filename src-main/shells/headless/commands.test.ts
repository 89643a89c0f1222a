import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { say } from '@shared/text/say';
import { REQUESTS } from '@shared/bridge/contract';
import { COMMAND_WORDS, parseCommand } from './commands';

it.each([
  ['use steam', 'useBackend', { backend: 'steam' }],
  ['host', 'host', {}],
  ['host\t 0', 'host', { port: 0 }],
  ['join  Join me:  k7qm 2xhd', 'join', { code: 'Join me:  k7qm 2xhd' }],
  ['join', 'join', { code: '' }],
  ['watch 7777', 'join', { code: '7777', watch: true }],
  ['remove 76561198000000001', 'remove', { id: '76561198000000001' }],
  ['make-host 76561198000000001', 'makeHost', { id: '76561198000000001' }],
  ['batter zip', 'setBatter', { batter: 'zip' }],
  ['start', 'start', { innings: 1, difficulty: 'rookie', series: 1, rules: 'routes' }],
  [
    'start series=3 seed=2147483647 difficulty=pro innings=5 rules=classic',
    'start',
    { seed: 2 ** 31 - 1, innings: 5, difficulty: 'pro', series: 3, rules: 'classic' },
  ],
  ['start daily=on', 'start', { innings: 1, difficulty: 'rookie', series: 1, rules: 'routes', daily: true }],
  ['board daily', 'showBoard', { board: 'daily', scope: 'friends' }],
  [
    'board endless moon pro local',
    'showBoard',
    { board: { kind: 'endless', park: 'moon', difficulty: 'pro' }, scope: 'local' },
  ],
  ['workshop browse big  yard', 'browseWorkshop', { list: 'newest', page: 1, search: 'big  yard' }],
  ['workshop unsubscribe 34', 'setSubscribed', { id: '34', subscribed: false }],
  ['go-on', 'goOn', {}],
  ['lobby', 'toLobby', {}],
  ['on-host-leave claim', 'setSettings', { onHostLeave: 'claim' }],
  ['claim', 'claimHost', {}],
  ['park sandlot', 'setSettings', { park: 'sandlot' }],
  ['autoplay off', 'autoplay', { on: false }],
  ...['leave', 'rejoin', 'invite', 'pause', 'resume', 'quit'].map((word) => [word, word, {}] as const),
])('reads "%s"', (line, name, payload) => {
  expect(parseCommand(line)).toEqual({ ok: true, value: { name, payload } });
});

it.each(['examples/regatta.park.json', '"examples/regatta.park.json"'])('reads the park in %s', (path) => {
  const { name, objects } = JSON.parse(readFileSync('examples/regatta.park.json', 'utf8'));
  const payload = { handmade: { name, objects } };
  expect(parseCommand(`park ${path}`)).toMatchObject({ ok: true, value: { name: 'setSettings', payload } });
});

it.each([
  ['park mars', 'not "mars". It also takes the path of a park file'],
  ['park ./examples', './examples is not a usable park: it is not an ordinary file'],
  ['park package.json', 'package.json is not a usable park: Unrecognized keys'],
  ['park README.md', 'README.md is not a usable park: line 1, column 1'],
  ['constructor', 'Unknown command "constructor"'],
  ['use', 'use takes local or steam'],
  ['host 65536', 'from 0 to 65535, not "65536"'],
  ['host 0x10', 'not "0x10"'],
  ['leave now', 'leave takes nothing'],
  ['remove', 'the id of a player'],
  ['batter babe', 'rook, tank, zip, gran, maestro or mascot, not "babe"'],
  ['start seed=0', 'from 1 to 2147483647'],
  ['start innings=3', 'innings takes 1 or 5, not "3"'],
  ['start seed=1 seed=2', 'seed twice'],
  ['start rules=2', 'rules takes routes or classic, not "2"'],
  ['board endless mars pro', 'not "endless mars pro"'],
  ['workshop park 0x10', 'an item’s number; not "park 0x10"'],
  ['start fast', 'not "fast"'],
  ['park my parks/moon.json', 'my parks/moon.json is not a usable park: there is no such file'],
])('refuses "%s"', (line, reason) => {
  expect(say(parseCommand(line).error)).toContain(reason);
});

it('makes only requests that the bridge accepts, and short reasons', () => {
  const term = fc.tuple(
    fc.constantFrom('', 'seed=', 'innings=', 'series='),
    fc.oneof(fc.integer(), fc.nat(6), fc.string()),
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...COMMAND_WORDS), fc.string()),
      fc.array(term, { maxLength: 3 }),
      (word, terms) => {
        const parsed = parseCommand([word, ...terms.map((parts) => parts.join(''))].join(' '));
        if (parsed.ok) expect(REQUESTS[parsed.value.name].safeParse(parsed.value.payload).success).toBe(true);
        else expect(say(parsed.error).length).toBeLessThan(300);
      },
    ),
  );
});
