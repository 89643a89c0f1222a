// npm run balance [-- --runs N --park FILE]: plays Full runs with scripted teams.
// It prints the tables in docs/balance.md, or with --park the win rates in that one handmade park.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeError } from '@shared/core/result';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { PERK_IDS, PERKS } from '@shared/game/content/perks';
import { parkName, type ParkRef } from '@shared/game/park';
import { type PackedPark, packPark } from '@shared/parks/packed';
import { PARK_EXTENSION, readParkFile } from '@shared/parks/park-file';
import { say, t } from '@shared/text/say';
import { ROOT } from '../paths';
import { INTENDED, measureMap, perkScale } from './measure';
import { randomPark } from './random-park';

const WIN_TOLERANCE_POINTS = 10;
const WIN_MINUTES = { fewest: 15, most: 22 };
/** Below this a perk is useless, and above it a must. */
const PERK_PERCENT = { least: 3, most: 35 };
/** Runs with and without a perk share their seeds, so fewer of them are enough. */
const PERK_RUNS_SHARE = 0.24;
const RANDOM_PARKS = { count: 12, runsShare: 0.25 };

const faults: string[] = [];

function row(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function header(cells: string[]): void {
  console.log();
  row(cells);
  row(cells.map(() => '---'));
}

/** Only the built-in parks are tuned, so only they are `judged`. */
function printMaps(parks: readonly ParkRef[], runs: number, judged: boolean): void {
  header(['Park', ...DIFFICULTY_IDS.map((id) => `${t(`difficulty.${id}`)} (meant: ${INTENDED[id].winPercent}%)`)]);
  for (const park of parks) {
    const cells = DIFFICULTY_IDS.map((difficulty) => {
      const { winPercent, winMinutes } = measureMap(park, difficulty, runs);
      const cell = `${winPercent.toFixed(0)}%, ${winMinutes?.toFixed(1) ?? '–'} min`;
      const fair = Math.abs(winPercent - INTENDED[difficulty].winPercent) <= WIN_TOLERANCE_POINTS;
      const timely = winMinutes !== null && winMinutes >= WIN_MINUTES.fewest && winMinutes <= WIN_MINUTES.most;
      if (judged && !(fair && timely)) faults.push(`${park} on ${difficulty}: ${cell}`);
      return cell;
    });
    row([parkName(park), ...cells]);
  }
}

function readPark(path: string): PackedPark {
  const park = readParkFile(path, readFileSync(path));
  if (!park.ok) throw new Error(say(park.error));
  return packPark(park.value);
}

function printHandmade(runs: number): void {
  const examples = readdirSync(join(ROOT, 'examples')).filter((file) => file.endsWith(PARK_EXTENSION));
  printMaps(
    examples.sort().map((file) => readPark(join(ROOT, 'examples', file))),
    runs,
    false,
  );
  const each = Math.ceil(runs * RANDOM_PARKS.runsShare);
  const parks = Array.from({ length: RANDOM_PARKS.count }, (_, index) => packPark(randomPark(index + 1)));
  const percents = parks.map((park) => Math.round(measureMap(park, 'pro', each).winPercent)).sort((a, b) => a - b);
  console.log(`\nRandom parks on Pro, ${each} runs each: ${percents.join('%, ')}%`);
}

function printPerks(runs: number): void {
  const worthOf = perkScale(runs);
  header(['Perk', 'Kind', 'Worth']);
  for (const perk of PERK_IDS) {
    const percent = worthOf(perk);
    if (percent < PERK_PERCENT.least || percent > PERK_PERCENT.most) faults.push(`${perk}: ${percent.toFixed(1)}%`);
    row([t(`perk.${perk}`), PERKS[perk].rare ? 'rare' : 'common', `${percent.toFixed(1)}%`]);
  }
}

function printAll(runs: number): void {
  printMaps(PARK_IDS, runs, true);
  printHandmade(runs);
  printPerks(Math.ceil(runs * PERK_RUNS_SHARE));
  console.log(faults.length > 0 ? `\nOut of range:\n${faults.join('\n')}` : '\nEverything is in range.');
  process.exitCode = Number(faults.length > 0);
}

try {
  const { runs, park } = parseArgs({
    options: { runs: { type: 'string', default: '100' }, park: { type: 'string' } },
  }).values;
  if (!/^[1-9]\d{0,4}$/.test(runs)) throw new Error(`--runs takes a number from 1 to 99999, not "${runs}"`);
  if (park === undefined) printAll(Number(runs));
  else printMaps([readPark(park)], Number(runs), false);
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 2;
}
