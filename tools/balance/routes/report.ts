import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { parkName, type ParkRef } from '@shared/game/park';
import { t } from '@shared/text/say';
import { header, row } from '../markdown';
import { INTENDED, winMinutes, winPercent } from './figures';
import type { Runner } from './runner';
import { type Check, TARGETS } from './targets';

function isMet({ figure, least = -Infinity, most = Infinity }: Check): boolean {
  return Number.isFinite(figure) && figure >= least && figure <= most;
}

function targetOf({ least, most, unit }: Check): string {
  if (least === undefined) return `at most ${most ?? ''}${unit}`;
  return most === undefined ? `at least ${least}${unit}` : `${least}${unit} to ${most}${unit}`;
}

/** The intended crews' win rates, and the median length of a win. */
export async function printParks(runner: Runner, parks: readonly ParkRef[], count = runner.runs): Promise<void> {
  header(['Park', ...DIFFICULTY_IDS.map((id) => t(`difficulty.${id}`))]);
  for (const [series, park] of parks.entries()) {
    const cells = DIFFICULTY_IDS.map(async (id) => {
      const runs = await runner.play({ ...INTENDED[id].trial, park }, series, count);
      const minutes = winMinutes(runs);
      return `${winPercent(runs).toFixed(0)}%, ${minutes[minutes.length >> 1]?.toFixed(1) ?? '–'} min`;
    });
    row([parkName(park), ...(await Promise.all(cells))]);
  }
}

export async function printTargets(runner: Runner, only = Object.keys(TARGETS)): Promise<void> {
  const unknown = only.find((id) => !Object.hasOwn(TARGETS, id));
  if (unknown !== undefined) throw new Error(`--only takes ${Object.keys(TARGETS).join(', ')}, not "${unknown}"`);
  header(['Id', 'What', 'Figure', 'Target', 'Met']);
  for (const [id, measure] of Object.entries(TARGETS).filter(([each]) => only.includes(each))) {
    const checks: Check[] = await measure(runner);
    for (const check of checks) {
      const { what, figure, unit, where } = check;
      const shown = `${Number(figure.toPrecision(3))}${unit}${where === undefined ? '' : ` (${where})`}`;
      row([`\`${id}\``, what, shown, targetOf(check), isMet(check) ? 'yes' : '**no**']);
      if (!isMet(check)) process.exitCode = 1;
    }
  }
  if (only.includes('pace')) await printParks(runner, PARK_IDS, runner.runsInEachPark);
}
