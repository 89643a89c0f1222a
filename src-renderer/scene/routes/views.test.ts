import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { along, distance } from '@shared/core/geometry';
import { PARK_IDS, PARKS } from '@shared/game/content/parks';
import { IDLE } from '@shared/game/input';
import { aimSpotOf } from '@shared/game/route-preview';
import { cloneState, type GameState } from '@shared/game/state';
import { READY_FRAMES } from '@shared/game/tuning';
import { markReady } from '@shared/game/turns';
import { SPOT_KINDS } from '@shared/parks/blueprint';
import { Director } from '../run/director';
import { FIELD_OF_VIEW_DEG } from '../shots';
import { toScene } from '../space';
import { ALL_BOTS, legOf, newRun, playedFor, playedUntil, renderStateOf } from '../staged-play.fixture';
import { cuesBetween } from '../timing/cues';
import { rumbleFor } from '../timing/rumbles';
import { isSurveying, planViewOf, rideOf } from './plan-view';
import { firingPose, popScale } from './spot-motion';
import { dealtGround, setbackFt, spotViewsOf } from './spot-view';

const inSet = (park = 'sandlot', inputs = [IDLE, IDLE, null, null]) =>
  playedUntil(newRun({ rules: 2, park }), ({ phase }) => phase === 'set', inputs);
const grillAt = ({ x, y }, more = {}) => ({ kind: 'grill', x, y, lit: true, featured: false, ...more });
const viewsOf = (state: GameState) => spotViewsOf(state, state.frame);
const cuesOf = (before, now) => cuesBetween(renderStateOf(before, 0), renderStateOf(now, 0));

/** The first relay, on its way down into the only spot. */
function relayIntoSpot() {
  const state = playedUntil(newRun({ rules: 2 }), ({ pitch }) => pitch.leg?.kind === 'relay', ALL_BOTS);
  state.routes.spots = [grillAt(legOf(state).to)];
  state.routes.shots = state.routes.shots.with(1, { ...state.routes.shots[1], kind: 'hit', spots: [0] });
  return state;
}

describe('hot spots', () => {
  it('are neither shown nor planned through under Classic', () => {
    const state = newRun();
    expect([viewsOf(state), dealtGround(state), planViewOf(state, [1])]).toEqual([
      [],
      null,
      { lines: [], stations: [] },
    ]);
  });

  it('show the plan’s order, the park’s rule and what a boss has done', () => {
    const state = inSet('neon');
    state.routes.pings = [4, 0, 2];
    state.routes.spots = state.routes.spots.with(0, { ...state.routes.spots[0], lit: false });
    expect(viewsOf(state).map(({ order }) => order)).toEqual([null, null, 2, null, 1, null]);
    expect(viewsOf(state).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
    const underBoss = (boss) => viewsOf({ ...state, routes: { ...state.routes, boss } })[0].status;
    expect(['gull', 'blackout'].map(underBoss)).toEqual(['stolen', 'dark']);
    expect(viewsOf(inSet('harbor')).filter(({ onRaft, number }) => onRaft && number === null)).toHaveLength(6);
  });

  it('stand clear of a player in their middle, and turn see-through for one behind them', () => {
    const state = inSet();
    state.routes.spots = [grillAt({ x: 200, y: 700 })];
    Object.assign(state.players[1], { x: 200, y: 700 });
    expect(viewsOf(state)[0].inTheWay).toBe(false);
    state.players[1].y += setbackFt('grill');
    expect(viewsOf(state)[0].inTheWay).toBe(true);
  });

  it('fire once, when the ball comes down and not when it is hit, and are felt by whoever hit it', () => {
    let state = relayIntoSpot();
    const [{ arrival }, { place }] = [legOf(state), state.pitch.touches[1]];
    const fired = [];
    while (state.frame < arrival + 60) {
      const next = playedFor(state, 1, ALL_BOTS);
      for (const cue of cuesOf(state, next)) if (cue.kind === 'spot') fired.push({ cue, frame: next.frame });
      state = next;
      expect(viewsOf(state)[0].status).toBe(state.frame < arrival ? 'fresh' : 'fired');
    }
    expect(fired).toMatchObject([{ cue: { spot: 'grill', nth: 0, place }, frame: Math.ceil(arrival) }]);
    expect([place, 0, null].map((feeler) => rumbleFor(fired[0].cue, feeler) !== null)).toEqual([true, false, false]);
  });

  it.each(SPOT_KINDS)('a %s ends its firing changed, and stays so', (kind) => {
    expect(firingPose(kind, 5)).not.toEqual(firingPose(kind, 0));
    expect(firingPose(kind, 5)).toEqual(firingPose(kind, 50));
  });

  it('pop in from nothing, one after another', () => {
    expect(popScale(0, 0)).toBeCloseTo(0);
    expect(popScale(0, 0.2)).toBeGreaterThan(popScale(2, 0.2));
    expect(popScale(7, 2)).toBe(1);
  });
});

describe('the plan', () => {
  it('runs from the aim point, marks a leg that falls short, and gives only the crew a station', () => {
    const state = inSet();
    const start = aimSpotOf(state);
    state.routes.spots = [grillAt(along(start, 0, 80)), grillAt(along(start, 0, 330))];
    state.routes.pings = [0, 1];
    const { lines, stations } = planViewOf(state, [1]);
    expect(lines.slice(0, 3).map(({ kind }) => kind)).toEqual(['relay', 'relay', 'gap']);
    expect(distance(lines[0].from, start)).toBeCloseTo(0);
    expect(distance(lines[2].to, state.routes.spots[1])).toBeLessThan(1);
    expect([stations, planViewOf(state, [0]).stations]).toMatchObject([[{ place: 1 }], []]);
  });

  it('rings a ride only for a Gold Ball that has made a Full Circuit', () => {
    const state = playedUntil(newRun({ rules: 2 }), ({ pitch }) => pitch.touches.length === 4, ALL_BOTS);
    state.routes.shots = state.routes.shots.map((shot) => ({ ...shot, spots: [] }));
    expect(rideOf(state)).toBeNull();
    state.pitch.gold = true;
    expect(rideOf(state)).toBe('set');
    state.routes.onTheRun = true;
    expect(rideOf(state)).toBe('onTheRun');
  });

  it('has a cue for a ping, a bobble and the save that follows it', () => {
    const before = playedUntil(newRun({ rules: 2 }), ({ pitch }) => pitch.touches.length === 2, ALL_BOTS);
    const withShots = (...kinds) => {
      const state = cloneState(before);
      state.routes.shots = kinds.map((kind) => ({ kind, to: { x: 0, y: 0 }, spots: [] }));
      return state;
    };
    const kinds = (was, now) => cuesOf(was, now).map(({ kind }) => kind);
    expect(kinds(withShots('hit'), withShots('hit', 'bobble'))).toEqual(['bobble']);
    expect(kinds(withShots('hit', 'bobble'), withShots('hit', 'bobble', 'hit'))).toEqual(['save']);
    expect(kinds(withShots('hit'), withShots('hit', 'ride'))).toEqual(['ride']);
    expect(kinds(before, { ...before, routes: { ...before.routes, pings: [3] } })).toEqual(['plan']);
  });
});

describe('the camera', () => {
  it('returns the batter to the plate when they are ready, or well before the Set gives up on them', () => {
    const state = inSet();
    expect([0, 1, null].map((place) => isSurveying(state, place))).toEqual([true, false, true]);
    expect(isSurveying({ ...state, frame: state.phaseFrame + READY_FRAMES - 60 }, 0)).toBe(false);
    markReady(state, 0);
    expect(isSurveying(state, 0)).toBe(false);
  });

  it.each(PARK_IDS)('holds every spot in %s during Set, for the crew and for the batter', (park) => {
    const state = inSet(park);
    for (const place of [0, 1]) {
      const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1.6, 4, 6000);
      const aimSpot = aimSpotOf(state);
      const sight = {
        state,
        park: PARKS[park],
        place,
        ownPlaces: [place],
        camera,
        aimSpot,
        ball: null,
        moment: state.frame,
        elapsedSeconds: 0,
      };
      new Director().update({ ...sight, fromPlate: false, surveying: place === 0 });
      for (const point of [...viewsOf(state), aimSpot, ...(place === 0 ? [] : [state.players[place]])]) {
        const { x, y } = toScene(point).project(camera);
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.9);
        if (place === 1) expect(x, 'clear of the route map').toBeGreaterThan(-0.36);
      }
    }
  });
});
