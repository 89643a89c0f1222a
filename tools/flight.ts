// Checks the game's flight model against measured fly balls: npm run -s flight -- FILE.csv
import { readFileSync } from 'node:fs';
import { describeError } from '@shared/core/result';
import { checkFlights } from './flight-check';

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error('Name a CSV file: npm run -s flight -- FILE.csv');
  console.log(JSON.stringify(checkFlights(readFileSync(file))));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}
