import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { PERKS } from '@shared/game/content/perks';
import { parkName, type ParkRef } from '@shared/game/park';
import { packPark } from '@shared/parks/packed';
import { t } from '@shared/text/say';
import { CLASSIC_PERKS, INTENDED, measureMap, perkScale } from './classic-measure';
import { header, row } from './markdown';
import { exampleParks } from './park-files';
import { randomPark } from './random-park';

const WIN_TOLERANCE_POINTS = 10;
const WIN_MINUTES = { fewest: 15, most: 22 };
/** Below this a perk is useless, and above it a must. */
const PERK_PERCENT = { least: 3, most: 35 };
/** Runs with and without a perk share their seeds, so fewer of them are enough. */
const PERK_RUNS_SHARE = 0.24;
const RANDOM_PARKS = { count: 12, runsShare: 0.25 };

const faults: string[] = [];

/** Only the built-in parks are tuned, so only they are `judged`. */
export function printMaps(parks: readonly ParkRef[], runs: number, judged: boolean): void {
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

function printHandmade(runs: number): void {
  printMaps(exampleParks(), runs, false);
  const each = Math.ceil(runs * RANDOM_PARKS.runsShare);
  const parks = Array.from({ length: RANDOM_PARKS.count }, (_, index) => packPark(randomPark(index + 1)));
  const percents = parks.map((park) => Math.round(measureMap(park, 'pro', each).winPercent)).sort((a, b) => a - b);
  console.log(`\nRandom parks on Pro, ${each} runs each: ${percents.join('%, ')}%`);
}

function printPerks(runs: number): void {
  const worthOf = perkScale(runs);
  header(['Perk', 'Kind', 'Worth']);
  for (const perk of CLASSIC_PERKS) {
    const percent = worthOf(perk);
    if (percent < PERK_PERCENT.least || percent > PERK_PERCENT.most) faults.push(`${perk}: ${percent.toFixed(1)}%`);
    row([t(`perk.${perk}`), PERKS[perk].rare ? 'rare' : 'common', `${percent.toFixed(1)}%`]);
  }
}

export function printClassic(runs: number): void {
  printMaps(PARK_IDS, runs, true);
  printHandmade(runs);
  printPerks(Math.ceil(runs * PERK_RUNS_SHARE));
  console.log(faults.length > 0 ? `\nOut of range:\n${faults.join('\n')}` : '\nEverything is in range.');
  process.exitCode = Number(faults.length > 0);
}
