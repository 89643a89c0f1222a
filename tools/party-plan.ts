import { join } from 'node:path';
import { SEATS } from '@shared/bridge/settings';
import { fail, ok, type Result } from '@shared/core/result';
import { parseCommandLine } from '../src-main/shells/command-line';

const MIN_PLAYERS = 2;
const NAMES = ['Ada', 'Bo', 'Cy', 'Dee'];

export const PARTY_USAGE = `Usage: npm run party -- [${MIN_PLAYERS}..${SEATS}] [--quick] [--no-open] [game options]

Opens that many players (${MIN_PLAYERS} if left out) in the browser, as friends on Practice Steam.
It is as slow as Steam can be, and has no overlay. With --quick, links are up at once and the overlay works.
With --profile DIR their saves are kept, one in each of DIR/${NAMES.join(', ')}.`;

export interface Guest {
  name: string;
  /** The arguments of this player's `moonshot-derby`. */
  args: string[];
}

export interface Party {
  guests: Guest[];
  quick: boolean;
}

/** The players that the arguments of `npm run party` ask for. Their profiles go in `scratchFolder` unless told otherwise. */
export function planParty(given: string[], scratchFolder: string): Result<Party | 'help', string> {
  const args = given.filter((argument) => argument !== '--quick');
  const counted = /^\d+$/.test(args[0] ?? '');
  const count = counted ? Number(args[0]) : MIN_PLAYERS;
  if (count < MIN_PLAYERS || count > SEATS) return fail(`A party has ${MIN_PLAYERS} to ${SEATS} players, not ${count}`);
  const shared = ['browser', ...args.slice(counted ? 1 : 0)];
  const launch = parseCommandLine(shared);
  if (!launch.ok) return launch;
  if (launch.value.command !== 'browser') return ok('help');
  const folder = launch.value.options.profile ?? scratchFolder;
  // Of two uses of an option, the later counts.
  const own = (name: string): string[] => ['--loopback', '--name', name, '--profile', join(folder, name)];
  const guests = NAMES.slice(0, count).map((name) => ({ name, args: [...shared, ...own(name)] }));
  return ok({ guests, quick: given.includes('--quick') });
}
