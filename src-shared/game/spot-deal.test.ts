import { expect, test } from 'vitest';
import { fullestPark } from '../../tests/support/parks';
import { finishPitch, newRun } from '../../tests/support/staged-run';
import { randomPark } from '../../tools/balance/random-park';
import { along, distance, HOME } from '../core/geometry';
import { blueprintSchema } from '../parks/blueprint';
import { packPark } from '../parks/packed';
import { BLUEPRINTS, PARK_IDS } from './content/parks';
import { spotRuleIdOf } from './content/spot-rules';
import { FIRST_RUN_TURNS, SPOT_DECK, SPOTS } from './content/spots';
import { keepOnField, pastWallFt } from './field';
import { parkOf } from './park';
import { rulesetOf } from './rules';
import { dealSpots } from './spot-deal';
import { spotRuleOf } from './spots';
import { SPOT_DEAL } from './tuning';

const TURNS = Array.from({ length: 25 }, (_, turn) => turn);
const kindsOf = (spots) => spots.map(({ kind }) => kind).sort();
const nearestFt = (spot, spots) =>
  Math.min(...spots.filter((each) => each !== spot).map((each) => distance(each, spot)));

const sandlotWith = (changes) => blueprintSchema.parse({ ...BLUEPRINTS.sandlot, ...changes });
const walled = (distancesFt) => sandlotWith({ wall: { heightFt: 10, distancesFt } });
/** Trees all over the band that spots are dealt in. */
const FOREST = Array.from({ length: 200 }, (_, index) => ({
  id: index + 1,
  kind: 'tree',
  ...along(HOME, -38 + (index % 20) * 4, 400 + Math.floor(index / 20) * 30),
  turnDeg: 0,
  radiusFt: 10,
}));

const PARKS_TO_DEAL_IN = [
  ...PARK_IDS.map((id) => [id, id]),
  ...Object.entries({
    'the smallest park': walled([180, 180, 180]),
    'the largest park': walled([900, 900, 900]),
    'a park with a deep centre': walled([180, 900, 180]),
    'a park with a jagged wall': walled(Array.from({ length: 19 }, (_, index) => (index % 2 ? 900 : 180))),
    'a crowded park': sandlotWith({ objects: FOREST }),
    'the fullest park': fullestPark(),
    ...Object.fromEntries([1, 2, 3].map((seed) => [`random park ${seed}`, randomPark(seed)])),
  }).map(([name, blueprint]) => [name, packPark(blueprint)]),
];

test.each(PARKS_TO_DEAL_IN)(
  'in %s, each dealt spot is beyond the wall, where the crew can stand, and near another',
  (_, ref) => {
    const [state, park] = [newRun({ park: ref }), parkOf(ref)];
    const farthestFt = SPOT_DEAL.farthestApartFt * (spotRuleOf(state).range ?? 1) + 2;
    for (const turn of TURNS) {
      const spots = dealSpots(state, turn);
      expect(spots.length).toBeGreaterThanOrEqual(SPOT_DECK.length);
      const dealt = spots.filter((spot) => !park.spots.some((fixed) => distance(fixed, spot) === 0));
      const astray = dealt.filter((spot) => pastWallFt(park, spot) <= 0 || distance(keepOnField(park, spot), spot) > 0);
      const lonely = dealt.filter((spot) => dealt.length > 1 && nearestFt(spot, dealt) > farthestFt);
      expect([astray, lonely], `turn ${turn}`).toEqual([[], []]);
    }
  },
);

test.each(PARK_IDS)('%s deals the whole deck, with no spot touching another, and has its own rule', (park) => {
  const state = newRun({ park });
  expect(state.routes.rule).toBe(spotRuleIdOf(BLUEPRINTS[park]));
  for (const spots of TURNS.map((turn) => dealSpots(state, turn))) {
    expect(kindsOf(spots)).toEqual(SPOT_DECK.toSorted());
    expect(spots.filter((spot) => nearestFt(spot, spots) < 2 * SPOTS[spot.kind].radiusFt)).toEqual([]);
    expect(spots.filter(({ featured }) => featured)).toHaveLength(spotRuleOf(state).features ? 1 : 0);
  }
});

test('a deal depends on the seed, lasts a batter’s turn, and takes the plan with it', () => {
  const state = newRun();
  const { spots } = state.routes;
  expect(newRun().routes.spots).toEqual(spots);
  expect(newRun({ seed: 2 }).routes.spots).not.toEqual(spots);
  state.routes.pings = [2];
  for (let pitch = 0; pitch < rulesetOf(state.terms).pitchesPerTurn; pitch++) {
    expect([state.pitch.batter, state.routes.spots, state.routes.pings]).toEqual([0, spots, [2]]);
    finishPitch(state, 0);
  }
  expect([state.pitch.batter, state.routes.pings]).toEqual([1, []]);
  expect(state.routes.spots).not.toEqual(spots);
});

test('a first run opens with grills alone and no park rule, and brings in each kind on its turn', () => {
  const state = newRun({ firstRun: true, innings: 5 });
  expect([new Set(kindsOf(state.routes.spots)), state.routes.rule]).toEqual([new Set(['grill']), null]);
  for (const [kind, turn] of Object.entries(FIRST_RUN_TURNS))
    expect(
      TURNS.find((each) => kindsOf(dealSpots(state, each)).includes(kind)),
      kind,
    ).toBe(turn);
  state.inning.target = 0;
  while (state.inning.number === 1) finishPitch(state, 0);
  expect(state.routes.rule).toBe(spotRuleIdOf(BLUEPRINTS.sandlot));
});
