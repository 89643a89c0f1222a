import { expect, test } from 'vitest';
import { autoplayers, type Hands, recordRun } from '../../tests/support/recorded-run';
import { hashOf, hashToText } from '../core/hash';
import { seededRandom } from '../core/random';
import { BATTER_IDS, BATTERS } from '../game/content/batters';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../game/content/difficulties';
import { BLUEPRINTS, PARK_IDS, PARKS } from '../game/content/parks';
import { PERKS } from '../game/content/perks';
import { DELIVERIES, PITCHERS } from '../game/content/pitchers';
import * as tuning from '../game/tuning';
import { packPark } from '../parks/packed';
import { RULES } from './rules';

/** Two autoplayers, a bot, and someone who now and then presses anything at all: pauses, assists and rerolls too. */
function mixedTable(seed: number): Hands {
  const random = seededRandom(seed);
  return (state) => {
    const [first, second, third] = autoplayers(state);
    if (state.pause) return [null, null, null, null];
    return [first, second, random() < 0.01 ? Math.floor(random() * 2 ** 24) : third, null];
  };
}

test('RULES names the rules as they are', () => {
  const quick = [...PARK_IDS, packPark(BLUEPRINTS.harbor)].map((park, index) => {
    const batters = [0, 1, 2, 3].map((place) => BATTER_IDS[(index + place) % BATTER_IDS.length]);
    const difficulty = DIFFICULTY_IDS[index % DIFFICULTY_IDS.length];
    return recordRun({ park, difficulty, batters, seed: index + 1 }, mixedTable(index)).state;
  });
  const full = recordRun({ innings: 5 }).state;
  expect(full.inning.number).toBe(5);
  const numbers = JSON.parse(JSON.stringify([tuning, BATTERS, DIFFICULTIES, PARKS, PERKS, DELIVERIES, PITCHERS]));
  const rules = hashToText(hashOf([numbers, quick, full]));
  expect(RULES, `The rules have changed. If that is meant, put '${rules}' in src-shared/replays/rules.ts`).toBe(rules);
});
