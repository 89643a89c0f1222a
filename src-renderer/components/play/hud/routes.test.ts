import { describe, expect, it } from 'vitest';
import { BOSS_IDS } from '@shared/game/content/bosses';
import { PARK_IDS } from '@shared/game/content/parks';
import { IDLE, packInput } from '@shared/game/input';
import { NEWEST_RULES } from '@shared/game/rules';
import { step } from '@shared/game/step';
import { READY_FRAMES } from '@shared/game/tuning';
import { beginTurn, bossFor } from '@shared/game/turns';
import { say } from '@shared/text/say';
import { pingingExperts } from '../../../../tests/support/fullest-build';
import {
  AT_REST,
  clearField,
  newRun,
  only,
  relay,
  stepUntil,
  swing,
  tally,
} from '../../../../tests/support/staged-run';
import { ALL_BOTS, newRun as classicRun, playedFor, renderStateOf } from '../../../scene/staged-play.fixture';
import { bonusName } from './count';
import { hudOf } from './model';
import { bossNoteOf, notesOf } from './notes';
import { createRouteMapper, MAP, routeMapOf } from './route-map';
import { labelsOnMap, SMALL_MAP_MARKER_SCALE } from './route-map-labels';

const routed = (terms = {}) => newRun({ ...NEWEST_RULES, ...terms });
const hud = (state, place) => hudOf(renderStateOf(state, place));
const hints = (state, place) => hud(state, place).hints.map(({ text }) => say(text));
const mapOf = (state, place = 1) => routeMapOf(renderStateOf(state, place));

/** A Perfect is in the air, toward a line of grills that are these distances beyond where it comes down. */
function inFlight(beyondFt, pings = [...beyondFt.keys()]) {
  const state = routed();
  swing(clearField(state), 0);
  const { x, y } = state.pitch.leg.to;
  const spots = beyondFt.map((feet) => ({ kind: 'grill', x, y: y + feet, lit: true, featured: false }));
  Object.assign(state.routes, { spots, pings });
  return state;
}

/** A Gold Ball that all four have touched, with place 1 waiting under it and one fresh spot left. */
function rideOnOffer() {
  const state = inFlight([60, 120, 180, 240]);
  state.pitch.gold = true;
  for (const place of [1, 2, 3]) relay(state, place, 0, AT_REST);
  Object.assign(state.players[1], { x: state.pitch.leg.to.x, y: state.pitch.leg.to.y });
  return state;
}

describe('the route map', () => {
  it.each(PARK_IDS)('has no label over another, and room for nearly all, through an inning in %s', (park) => {
    const state = routed({ park });
    const counts = { wanted: 0, shown: 0, covered: 0, crewLeftOut: 0 };
    for (; state.inning.number < 2 && !state.result; step(state, pingingExperts(state))) {
      const map = state.frame % 120 === 0 && mapOf(state);
      if (!map) continue;
      const [{ spots, crew }, scale] = [labelsOnMap(map, map.large), map.large ? 1 : SMALL_MAP_MARKER_SCALE];
      const boxesAt = (marker, labels) =>
        labels.filter(Boolean).map((box) => ({ ...box, x: box.x + marker.x / scale, y: box.y + marker.y / scale }));
      const onSpots = map.spots.flatMap((spot, index) => boxesAt(spot, Object.values(spots[index])));
      const boxes = [...onSpots, ...map.crew.flatMap((player, index) => boxesAt(player, [crew[index]]))];
      const covers = (a, b) =>
        a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      const onEachSpot = Number(map.large) + Number(map.large || map.numbered);
      counts.wanted += onEachSpot * map.spots.length + map.spots.filter(({ order }) => order).length;
      counts.shown += onSpots.length;
      counts.covered += boxes.filter((a) => boxes.some((b) => covers(a, b))).length;
      counts.crewLeftOut += crew.filter((label) => !label).length;
    }
    expect(counts).toMatchObject({ covered: 0, crewLeftOut: 0 });
    expect(counts.shown / counts.wanted).toBeGreaterThan(0.95);
  });

  it.each(PARK_IDS)('holds every spot and player in %s, and is large only while there is time to plan', (park) => {
    for (let state = routed({ park }); state.pitch.serial < 3; state = playedFor(state, 60, ALL_BOTS)) {
      const { spots, crew, large } = mapOf(state);
      expect(large).toBe(state.phase === 'intro' || state.phase === 'set');
      expect([...spots, ...crew].filter(({ x, y }) => !(x > 0 && x < MAP.width && y > 0 && y < MAP.height))).toEqual(
        [],
      );
    }
  });

  it('numbers the plan, marks a leg that is too long, and then what has been flown and fired', () => {
    const state = inFlight([400, 60], [1, 0]);
    expect(mapOf(state).spots.map(({ order }) => order)).toEqual([2, 1]);
    expect(mapOf(state).legs.slice(0, 2)).toMatchObject([{ status: 'easy' }, { status: 'tooLong' }]);
    expect(mapOf(state).verdict.tone).toBe('bad');
    relay(state, 1, 0, AT_REST);
    expect(mapOf(state)).toMatchObject({ spots: [{ status: 'fresh' }, { status: 'fired' }] });
    expect(mapOf(state).legs[0].status).toBe('flown');
  });

  it('takes no click from a player who is about to swing', () => {
    const state = routed();
    stepUntil(state, () => state.phase === 'pitch');
    expect([0, 1].map((place) => mapOf(state, place).swinging)).toEqual([true, false]);
  });

  it('is worked out five times a second, and at once after a ping', () => {
    const [mapper, state] = [createRouteMapper(), routed()];
    const first = mapper(renderStateOf(state, 1), 0);
    expect(mapper(renderStateOf(playedFor(state, 6), 1), 100)).toBe(first);
    step(state, only(1, packInput(AT_REST, 'pingSpot', 2)));
    const pinged = mapper(renderStateOf(state, 1), 110);
    expect(pinged.spots[2].order).toBe(1);
    expect(mapper(renderStateOf(state, 1), 310)).not.toBe(pinged);
  });

  it('is absent under Classic rules, with all else that Routes adds', () => {
    expect(mapOf(classicRun())).toBeNull();
    expect(hud(classicRun(), 0)).toMatchObject({ notes: [], waiting: null, nextRelay: null });
  });
});

describe('the HUD under Routes', () => {
  it('says who the Set is waiting for, and for how long', () => {
    const state = routed();
    stepUntil(state, () => state.phase === 'set', [IDLE, IDLE, null, null]);
    expect(hud(state, 0).waiting).toEqual({ places: [0, 1], seconds: READY_FRAMES / 60 });
    step(state, [packInput(AT_REST, 'swing'), IDLE, null, null]);
    expect(hud(state, 0).waiting.places).toEqual([1]);
    expect([0, 1].map((place) => hints(state, place).includes('Ready'))).toEqual([false, true]);
  });

  it('tells the hitter what their relay locks on to, and the next player where to stand', () => {
    const state = inFlight([60, 120]);
    expect(say(hud(state, 1).nextRelay.target)).toContain('Grill');
    expect(hud(state, 1).nextRelay).toMatchObject({ needs: 'weak', ride: null });
    expect([hud(state, 2).nextRelay, hints(state, 2)]).toEqual([null, ['Run to the Grill']]);
  });

  it('calls a bobble, and then its save', () => {
    const state = inFlight([60, 120]);
    relay(state, 1, -300, AT_REST);
    expect(hud(state, 1)).toMatchObject({
      banner: { title: { code: 'play.call.bobble' } },
      feedback: { grade: 'miss' },
    });
    expect(hints(state, 2)).toContain('Run in and save the bobble!');
    relay(state, 2, 0, AT_REST);
    expect(hud(state, 0).banner.title.code).toBe('play.call.saved');
    expect(tally(state).bonuses.map(({ kind }) => say(bonusName(kind)))).toContain('Save');
  });

  it('shows everyone the points that banking and riding really pay', () => {
    const [banked, ridden] = [rideOnOffer(), rideOnOffer()];
    const { stake, points, onTheRun } = hud(banked, null).nextRelay.ride;
    expect([onTheRun, hints(banked, 1)]).toEqual([false, ['Get under it to ride', 'Let it land to bank']]);
    swing(ridden, 0);
    expect([tally(banked).points, tally(clearField(ridden)).points]).toEqual([stake, points]);
    expect(say(hud(ridden, 0).banner.title)).toBe('BANKED!');
  });

  it('warns of a ride that would bust, and says why one did', () => {
    const state = rideOnOffer();
    state.routes.spots[3].lit = false;
    expect(hud(state, 1).nextRelay.ride.points).toBeNull();
    swing(state, 0);
    tally(state);
    expect(hud(state, 0).banner).toMatchObject({ tone: 'bad', detail: { code: 'play.call.bust.noSpot' } });
  });

  it('counts the Gold Ball that three outs still leave', () => {
    const state = routed();
    stepUntil(state, () => state.inning.stage === 'gold');
    expect(hud(state, 0).board).toMatchObject({ pitch: 1, pitches: 1 });
    expect(say(hud(state, 0).banner.detail)).toMatch(/^1 more pitch at/);
  });

  it('announces a boss an inning ahead, but not beyond the run’s end', () => {
    const { terms } = routed({ innings: 5, bosses: BOSS_IDS });
    const kinds = [1, 2, 3, 4, 5].map((inning) => bossNoteOf(terms, inning)?.kind);
    expect(kinds).toEqual([undefined, 'nextBoss', 'boss', 'nextBoss', 'boss']);
    expect(bossNoteOf(terms, 2).text.code).toBe(`boss.${bossFor(terms, 3)}.effect`);
    expect(bossNoteOf({ ...terms, innings: 1 }, 2)).toBeNull();
  });

  it('calls out each new idea once in a first run, and none in a later one', () => {
    const calledOut = (terms) => {
      const state = routed({ innings: 5, bosses: BOSS_IDS, ...terms });
      return [1, 2, 3, 4].flatMap((number) =>
        [0, 2, 4, 6, 8].flatMap((thrown) => {
          Object.assign(state.inning, { number, thrown, stage: thrown < 8 ? 'regular' : 'gold' });
          beginTurn(state);
          return notesOf(state).flatMap(({ kind, isNew }) => (isNew ? [kind] : []));
        }),
      );
    };
    const spots = ['grill', 'dunk-tank', 'parked-car', 'trampoline', 'popcorn-cart'];
    expect(calledOut({ firstRun: true }).sort()).toEqual([...spots, 'ride', 'rule', 'boss'].sort());
    expect(calledOut({})).toEqual([]);
  });
});
