import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PackedPark, packPark } from '@shared/parks/packed';
import { PARK_EXTENSION, readParkFile } from '@shared/parks/park-file';
import { say } from '@shared/text/say';
import { ROOT } from '../paths';

export function readPark(path: string): PackedPark {
  const park = readParkFile(path, readFileSync(path));
  if (!park.ok) throw new Error(say(park.error));
  return packPark(park.value);
}

export function exampleParks(): PackedPark[] {
  const files = readdirSync(join(ROOT, 'examples')).filter((file) => file.endsWith(PARK_EXTENSION));
  return files.sort().map((file) => readPark(join(ROOT, 'examples', file)));
}
