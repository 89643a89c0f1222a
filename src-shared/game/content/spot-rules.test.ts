import { describe, expect, test } from 'vitest';
import {
  ballInAir,
  facing,
  fired,
  HOP_FT,
  inLine,
  linesOf,
  relayTo,
  route,
  WINDING,
} from '../../../tests/support/staged-routes';
import { clearField, newRun, stepUntil, swing, tally } from '../../../tests/support/staged-run';
import { distance } from '../../core/geometry';
import { calledHitter, relayRangeFt } from '../relay';
import { NEWEST_RULES, rulesetOf } from '../rules';
import { spotAt } from '../spots';
import { BOSSES, TOLL_FT } from './bosses';
import { PARKS } from './parks';
import { LONG_RELAY_FT, SPOT_RULES } from './spot-rules';

const PERFECT_FT = rulesetOf(NEWEST_RULES).relayFt.perfect;
const grills = (...offsets) => offsets.map(([x, y]) => ({ kind: 'grill', x, y }));
/** The places whose touches a rule raised, or a boss cut. */
const raised = (state) => linesOf(state, state.routes.rule).flatMap(({ place, times }) => (times > 1 ? [place] : []));
const cut = (state) => linesOf(state, state.routes.boss).flatMap(({ place, times }) => (times < 1 ? [place] : []));

describe('a park’s rule', () => {
  test('special: the starred spot pays only as the route’s end', () => {
    const spots = WINDING.map((spot, index) => ({ ...spot, featured: index === 1 }));
    const through = (...order) => raised(route(ballInAir(spots, { rule: 'special' }), ...order));
    expect([through(0, 1), through(0, 1, 2), through(0)]).toEqual([[2], [], []]);
  });

  test('barges: spots drift to either side, and a relay leads the one that it is locked on to', () => {
    const state = ballInAir(grills([0, 50]), { rule: 'barges' });
    const { feet, frames } = SPOT_RULES.barges.drift;
    const xs = Array.from({ length: 40 }, (_, index) => spotAt(state, 0, (index * frames) / 40).x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(1.9 * feet);
    const { leg } = relayTo(state, 1, 0).pitch;
    expect(fired(state)).toEqual([[0]]);
    expect(distance(leg.to, spotAt(state, 0, leg.arrival))).toBeLessThan(1);
  });

  test('updraft: a relay over a geyser flies farther and pays, and one beside it does neither', () => {
    const [geyser] = PARKS.mesa.geysers;
    const relayed = (besideFt) => {
      const state = ballInAir([], { rule: 'updraft', terms: { park: 'mesa' } });
      const x = geyser.x + besideFt;
      state.pitch.leg.to = { ...state.pitch.leg.to, x, y: geyser.y - 40 };
      state.routes.shots = [{ kind: 'hit', to: { x, y: geyser.y - 40 }, spots: [] }];
      state.routes.spots = [{ kind: 'grill', x, y: geyser.y + 400, lit: true, featured: false }];
      return [relayTo(state, 1, 0).pitch.touches[1].feet, raised(state)];
    };
    expect(relayed(0)).toEqual([Math.round(PERFECT_FT * SPOT_RULES.updraft.geyserRange), [1]]);
    expect(relayed(25)).toEqual([PERFECT_FT, []]);
  });

  test('sequence: a spot pays when its number is higher than the last', () => {
    const through = (spots, ...order) => raised(route(ballInAir(spots, { rule: 'sequence' }), ...order));
    const line = inLine('grill', 'grill', 'grill');
    expect([through(line, 0, 1, 2), through(line.toReversed(), 2, 1, 0)]).toEqual([[2, 3], []]);
  });

  test('longShot: relays fly farther, and a long one into a spot pays', () => {
    const state = route(ballInAir(grills([0, LONG_RELAY_FT + 1], [HOP_FT, LONG_RELAY_FT]), { rule: 'longShot' }), 0, 1);
    expect(relayRangeFt(state, 3, 'perfect')).toBeGreaterThan(PERFECT_FT);
    expect([fired(state), raised(state)]).toEqual([[[0], [1]], [1]]);
  });
});

describe('a boss', () => {
  const litOf = ({ routes }) => routes.spots.map(({ lit }) => lit);

  test('scales the target of its own inning', () => {
    const [plain, bossed] = [[], ['tollbooth']].map((bosses) => {
      const state = newRun({ innings: 5, bosses });
      Object.assign(state.inning, { number: 2, stage: 'gold', left: 1, target: 0 });
      stepUntil(state, () => state.inning.number === 3);
      return state;
    });
    expect([plain.routes.boss, bossed.routes.boss]).toEqual([null, 'tollbooth']);
    expect(bossed.inning.target / plain.inning.target).toBeCloseTo(BOSSES.tollbooth.targetScale);
  });

  test('gull: a spot that is fired is dark for the next pitch', () => {
    const state = route(ballInAir(WINDING.slice(0, 3), { boss: 'gull' }), 0, 1);
    tally(state);
    stepUntil(state, () => state.phase === 'set');
    expect(litOf(state)).toEqual([false, false, true]);
  });

  test('gull: the popcorn cart and the dunk tank are dark from the deal', () => {
    const dark = facing('gull').routes.spots.flatMap(({ kind, lit }) => (lit ? [] : [kind]));
    expect(dark.sort()).toEqual(['dunk-tank', 'popcorn-cart']);
  });

  test('blackout: the spots of one side are dark, and half are left', () => {
    const { spots } = facing('blackout').routes;
    const lit = spots.toSorted((a, b) => a.x - b.x).map((spot) => Number(spot.lit));
    expect(lit.join('')).toMatch(/^(0+1+|1+0+)$/);
    expect(lit.filter(Boolean)).toHaveLength(spots.length / 2);
    expect(litOf(facing('umpire'))).not.toContain(false);
  });

  test('umpire: the ball goes to the next in the batting order, whoever is nearest', () => {
    const hitters = ['umpire', 'gull'].map((boss) => {
      const state = clearField(facing(boss));
      swing(state, 0);
      Object.assign(state.players[3], { x: state.pitch.leg.to.x, y: state.pitch.leg.to.y });
      stepUntil(state, () => calledHitter(state) !== null);
      return calledHitter(state);
    });
    expect(hitters).toEqual([1, 3]);
  });

  test('headwind: relays fall short', () => {
    const { touches } = relayTo(ballInAir(grills([0, 300]), { boss: 'headwind' }), 1, 0).pitch;
    expect(touches[1].feet).toBe(Math.round(PERFECT_FT * BOSSES.headwind.range));
    expect(touches[1].feet).toBeLessThan(PERFECT_FT);
  });

  test.each([
    ['tollbooth', 'a long relay', grills([0, TOLL_FT - 2], [0, 2 * TOLL_FT]), [2]],
    ['trafficCop', 'a sharp turn', grills([0, HOP_FT], [HOP_FT, HOP_FT - 20], [2 * HOP_FT, HOP_FT - 40]), [2]],
    ['undertow', 'an outward relay after the first', grills([0, HOP_FT], [0, 2 * HOP_FT], [50, HOP_FT + 20]), [2]],
    ['critic', 'a grill that is not the first spot', inLine('grill', 'dunk-tank', 'grill'), [3]],
  ])('%s: cuts Mult for %s alone', (boss, _, spots, places) => {
    expect(cut(route(ballInAir(spots, { boss }), ...spots.keys()))).toEqual(places);
  });
});
