// Builds the game into dist: npm run build [-- main | renderer]
import { describeError } from '@shared/core/result';
import { buildPart, PARTS } from './bundle';
import { ROOT } from './paths';
import { releaseIds } from './release/ids';

const names = process.argv.slice(2);
const unknown = names.find((name) => !PARTS.some((part) => part === name));
if (unknown !== undefined) {
  console.error(`There is no part called "${unknown}": the parts are ${PARTS.join(' and ')}`);
  process.exit(2);
}

// Only a release is held up by its ids, but whoever edited one of their two files should hear of the other.
try {
  releaseIds(ROOT);
} catch (error) {
  console.warn(describeError(error));
}

for (const part of PARTS.filter((name) => names.length === 0 || names.includes(name))) {
  try {
    await buildPart(part);
  } catch (error) {
    console.error(`Could not build ${part}: ${describeError(error)}`);
    process.exitCode = 1;
  }
}
