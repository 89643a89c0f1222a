import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RELEASE_1, RELEASE_1_ENDINGS } from '../../tests/support/release-1';
import { hashOf, hashToText } from '../core/hash';
import { seededRandom } from '../core/random';
import { checkReplay } from '../replays/cursor';
import { readReplay } from '../replays/replay-file';
import { BATTER_IDS } from './content/batters';
import { PERK_IDS } from './content/perks';
import { PITCHER_IDS } from './content/pitchers';
import { createRun } from './innings';
import { NEWEST_RULES, rosterOf } from './rules';
import { step } from './step';

test('the newest rules list every perk, batter and pitcher once', () => {
  const { perks, batters, pitchers } = rosterOf(NEWEST_RULES);
  expect(
    [perks, batters, pitchers].map((ids) => ids.toSorted()),
    'Add the new id to ADDED in src-shared/game/rules.ts',
  ).toEqual([PERK_IDS, BATTER_IDS, PITCHER_IDS].map((ids) => ids.toSorted()));
});

test('the first release left seven replays', () => expect(RELEASE_1_ENDINGS).toHaveLength(7));

test.each(RELEASE_1_ENDINGS)('the first release’s %s plays to the same end', (file, ending) => {
  const replay = readReplay(readFileSync(`${RELEASE_1}/${file}`));
  expect(replay.ok ? checkReplay(replay.value) : replay.error).toEqual(ending);
});

// Those replays are all on Rookie, and nobody in them presses a wrong button.
test.each([
  ['pro', 'harbor', '44939007'],
  ['legend', 'moon', 'a5aa0fda'],
])('under rules 1, %s in %s ends as in the first release, whatever is pressed', (difficulty, park, hash) => {
  const batters = ['gran', 'maestro', 'mascot', 'zip'];
  const state = createRun({ park, difficulty, innings: 1, seed: 5, batters, perks: rosterOf({}).perks, drill: null });
  const random = seededRandom(1);
  // A small value makes a pick, a ping or a newcomer's batter that exists, or one just beyond those that do.
  const anything = () => Math.floor(random() * 2 ** 19);
  while (!state.result) step(state, [null, null, null, random() < 0.05 ? anything() : null]);
  expect(hashToText(hashOf(state))).toBe(hash);
});
