// Measures the game beside Colyseus: npm run bench [-- --json] [-- --only KEY,…]
import { parseArgs } from 'node:util';
import { describeError } from '@shared/core/result';
import type { Figure } from './figure';
import { LINK_ROWS } from './network/link-rows';
import { NETWORK_ROWS } from './network/rows';
import { RENDERER_ROWS } from './renderer/rows';

const ROWS = { ...NETWORK_ROWS, ...LINK_ROWS, ...RENDERER_ROWS };

function rounded(value: number): number {
  return Number(value.toFixed(value < 100 ? 2 : 0));
}

function tableOf(figures: [string, Figure][]): string {
  const rows = figures.map(([key, { ours, peer, target, met, note }]) => {
    return [key, String(ours), String(peer ?? '-'), target, met ? 'met' : 'MISSED', note ?? ''];
  });
  const lines = [['', 'ours', 'Colyseus', 'target', '', ''], ...rows];
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const padded = lines.map((line) => line.map((cell, column) => cell.padEnd(widthOf(column))));
  return padded.map((line) => line.join('  ').trimEnd()).join('\n');
}

function complain(error: unknown): void {
  console.error(describeError(error));
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { json: { type: 'boolean' }, only: { type: 'string' } } });
  const known = Object.keys(ROWS);
  const keys = values.only?.split(',') ?? known;
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown !== undefined) throw new Error(`There is no row called "${unknown}": the rows are ${known.join(', ')}`);
  const figures: [string, Figure][] = [];
  for (const [key, measure] of Object.entries(ROWS).filter(([name]) => keys.includes(name))) {
    try {
      const { ours, peer, ...verdict } = await measure();
      figures.push([key, { ours: rounded(ours), peer: peer && rounded(peer), ...verdict }]);
      console.error(`${key}: ${rounded(ours)}${peer === null ? '' : `, beside ${rounded(peer)}`}`);
    } catch (error) {
      complain(error);
    }
  }
  if (!values.json) {
    console.log(tableOf(figures));
    return;
  }
  // The object has no room for a verdict, such as a false alarm, so the table goes beside it.
  console.error(tableOf(figures));
  console.log(JSON.stringify(Object.fromEntries(figures.map(([key, { ours, peer }]) => [key, { ours, peer }]))));
}

await main().catch(complain);
