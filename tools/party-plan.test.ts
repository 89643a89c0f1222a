import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseCommandLine } from '../src-main/shells/command-line';
import { planParty } from './party-plan';

const launches = (...args: string[]) =>
  planParty(args, 'scratch').value.guests.map((guest) => parseCommandLine(guest.args).value);

it('opens two players on loopback, each with a profile of their own', () => {
  expect(launches()).toMatchObject([
    { command: 'browser', openBrowser: true, options: { loopback: true, profile: join('scratch', 'Ada') } },
    { command: 'browser', openBrowser: true, options: { loopback: true, profile: join('scratch', 'Bo') } },
  ]);
});

it('passes options to everyone, and keeps profiles apart under --profile', () => {
  const four = launches('4', '--no-open', '--speed', '3', '--profile', 'kept');
  expect(four).toMatchObject(Array(4).fill({ openBrowser: false, options: { speed: 3 } }));
  expect(four.map(({ options }) => options.profile)).toEqual(
    ['Ada', 'Bo', 'Cy', 'Dee'].map((name) => join('kept', name)),
  );
});

it('keeps Steam realistic unless given --quick, which no game is passed', () => {
  expect(planParty([], 'scratch').value.quick).toBe(false);
  expect(planParty(['--quick', '3'], 'scratch').value).toEqual({ ...planParty(['3'], 'scratch').value, quick: true });
});

it.each([
  ['1', '2 to 4 players, not 1'],
  ['5', '2 to 4 players, not 5'],
  ['--fast', 'Unknown option --fast'],
])('refuses %s before starting anyone', (argument, reason) => {
  expect(planParty([argument], 'scratch')).toEqual({ ok: false, error: expect.stringContaining(reason) });
});
