// npm run balance [-- --runs N --quick --only ID,… --rules classic --park FILE]: plays runs with scripted crews.
// It prints the tables in docs/balance.md, or with --park the win rates in that one handmade park.
import { parseArgs } from 'node:util';
import { describeError } from '@shared/core/result';
import { RULESET_IDS } from '@shared/game/rules';
import { printClassic, printMaps } from './classic';
import { readPark } from './park-files';
import { printParks, printTargets } from './routes/report';
import { Runner } from './routes/runner';

/** The rules are tuned on seeds from 1, with `--quick`. The full run's seeds are kept out of that. */
const SEEDS = { quick: { first: 1, runs: '20' }, full: { first: 2_000_001, runs: '100' } };

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      runs: { type: 'string' },
      quick: { type: 'boolean' },
      only: { type: 'string' },
      rules: { type: 'string', default: 'routes' },
      park: { type: 'string' },
    },
  });
  const seeds = values.quick ? SEEDS.quick : SEEDS.full;
  const { runs = seeds.runs, rules, only } = values;
  if (!/^[1-9]\d{0,4}$/.test(runs)) throw new Error(`--runs takes a number from 1 to 99999, not "${runs}"`);
  if (!RULESET_IDS.some((id) => id === rules))
    throw new Error(`--rules takes ${RULESET_IDS.join(' or ')}, not "${rules}"`);
  const park = values.park === undefined ? null : readPark(values.park);
  if (rules === 'routes') {
    const runner = new Runner(seeds.first, Number(runs));
    await (park ? printParks(runner, [park]) : printTargets(runner, only?.split(','))).finally(() => runner.close());
  } else if (park) printMaps([park], Number(runs), false);
  else printClassic(Number(runs));
}

await main().catch((error: unknown) => {
  console.error(describeError(error));
  process.exitCode = 2;
});
