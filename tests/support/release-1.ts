import { readFileSync } from 'node:fs';

/** Two profiles that the first release wrote, and how it ended each of their replays. None of it is ever edited. */
export const RELEASE_1 = 'tests/fixtures/release-1';
export const RELEASE_1_ENDINGS = Object.entries(JSON.parse(readFileSync(`${RELEASE_1}/endings.json`, 'utf8')));
