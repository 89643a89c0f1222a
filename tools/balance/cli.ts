// npm run balance [-- --runs N]: plays Full runs with scripted teams, and prints the tables in docs/balance.md.
import { parseArgs } from 'node:util';
import { describeError } from '@shared/core/result';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS, PARKS } from '@shared/game/content/parks';
import { PERK_IDS, PERKS } from '@shared/game/content/perks';
import { t } from '@shared/text/say';
import { INTENDED, measureMap, perkScale } from './measure';

const WIN_TOLERANCE_POINTS = 10;
const WIN_MINUTES = { fewest: 15, most: 22 };
/** Below this a perk is useless, and above it a must. */
const PERK_PERCENT = { least: 3, most: 35 };
/** Runs with and without a perk share their seeds, so fewer of them are enough. */
const PERK_RUNS_SHARE = 0.24;

const faults: string[] = [];

function row(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function header(cells: string[]): void {
  console.log();
  row(cells);
  row(cells.map(() => '---'));
}

function printMaps(runs: number): void {
  header(['Park', ...DIFFICULTY_IDS.map((id) => `${t(`difficulty.${id}`)} (meant: ${INTENDED[id].winPercent}%)`)]);
  for (const park of PARK_IDS) {
    const cells = DIFFICULTY_IDS.map((difficulty) => {
      const { winPercent, winMinutes } = measureMap(park, difficulty, runs);
      const cell = `${winPercent.toFixed(0)}%, ${winMinutes?.toFixed(1) ?? '–'} min`;
      const fair = Math.abs(winPercent - INTENDED[difficulty].winPercent) <= WIN_TOLERANCE_POINTS;
      const timely = winMinutes !== null && winMinutes >= WIN_MINUTES.fewest && winMinutes <= WIN_MINUTES.most;
      if (!fair || !timely) faults.push(`${park} on ${difficulty}: ${cell}`);
      return cell;
    });
    row([PARKS[park].name, ...cells]);
  }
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

try {
  const { runs } = parseArgs({ options: { runs: { type: 'string', default: '100' } } }).values;
  if (!/^[1-9]\d{0,4}$/.test(runs)) throw new Error(`--runs takes a number from 1 to 99999, not "${runs}"`);
  printMaps(Number(runs));
  printPerks(Math.ceil(Number(runs) * PERK_RUNS_SHARE));
  console.log(faults.length > 0 ? `\nOut of range:\n${faults.join('\n')}` : '\nEverything is in range.');
  process.exitCode = Number(faults.length > 0);
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 2;
}
