// npm run soak -- --seeds N [--from K] [--game derby|tug-of-war] [--story]
import { parseArgs } from 'node:util';
import { GAMES } from './games';
import { simulate } from './simulate';

function readOptions() {
  const { values } = parseArgs({
    options: {
      seeds: { type: 'string', default: '1000' },
      from: { type: 'string', default: '1' },
      game: { type: 'string', default: 'derby' },
      story: { type: 'boolean' },
    },
  });
  for (const name of ['seeds', 'from']) {
    if (!/^\d{1,9}$/.test(values[name])) throw new Error(`--${name} takes a whole number, not "${values[name]}"`);
  }
  if (!Object.hasOwn(GAMES, values.game))
    throw new Error(`--game takes ${Object.keys(GAMES).join(' or ')}, not "${values.game}"`);
  return { game: values.game, seeds: Number(values.seeds), from: Number(values.from), story: values.story };
}

async function soak({ seeds, from, game, story }) {
  let failed = 0;
  for (let seed = from; seed < from + seeds; seed++) {
    const result = await simulate(seed, game);
    if (story) console.log(result.story.join('\n'));
    if (!result.failure) continue;
    failed++;
    console.log(`Seed ${seed}: ${result.failure}\n  npm run soak -- --seeds 1 --from ${seed} --game ${game} --story`);
  }
  console.log(`${seeds} seeds, ${failed} failed`);
  return failed === 0;
}

try {
  process.exitCode = (await soak(readOptions())) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
