import { BOSS_IDS } from '@shared/game/content/bosses';
import { packInput } from '@shared/game/input';
import { step } from '@shared/game/step';
import { beginTurn } from '@shared/game/turns';
import { AT_REST, clearField, newRun, only, relay, swing, tally } from './staged-run';

// Stages Routes: spots are put where a story needs them, and the ball is played through them one exact swing at a time.

/** Timing errors that earn each grade on a Rook's relay on Pro. */
export const ERROR_MS = { perfect: 0, great: 60, good: 110, weak: 170, miss: -300 };
/** Any Good relay carries this far, and so does a Perfect ride. */
export const HOP_FT = 80;

/** Spots of these kinds in a line, straight out from where the ball comes down, a hop apart. */
export const inLine = (...kinds) => kinds.map((kind, index) => ({ kind, x: 0, y: HOP_FT * (index + 1) }));

/** Grills round a square whose first corner is where the ball comes down, and then off to the left. All stay on the plaza. */
export const WINDING = [
  [0, 1],
  [1, 1],
  [1, 2],
  [0, 2],
  [-1, 2],
  [-1, 1],
].map(([x, y]) => ({ kind: 'grill', x: x * HOP_FT, y: y * HOP_FT }));

export const press = (state, place, action, value = 0) => step(state, only(place, packInput(AT_REST, action, value)));

/** `perks` maps a place to its perks. */
export function holding(perks, state = newRun()) {
  for (const [place, ids] of Object.entries(perks))
    state.players[place].perks = ids.map((id) => ({ id, perfectsBefore: 0 }));
  beginTurn(state);
  return state;
}

/** The first pitch of the first inning that has a boss. */
export function facing(boss, terms = {}) {
  const state = newRun({ innings: 5, bosses: boss ? [boss] : BOSS_IDS, ...terms });
  state.inning.number = 3;
  beginTurn(state);
  return state;
}

/** The first batter has just hit a Perfect to centre. Spots are given by their offset from where it comes down. */
export function ballInAir(spots, { perks = {}, rule = null, boss = null, gold = false, terms = {} } = {}) {
  const state = holding(perks, newRun(terms));
  state.pitch.gold = gold;
  swing(clearField(state), 0);
  const { x, y } = state.pitch.leg.to;
  const placed = spots.map((spot) => ({ lit: true, featured: false, ...spot, x: x + spot.x, y: y + spot.y }));
  Object.assign(state.routes, { rule, boss, spots: placed });
  return state;
}

/** This place gets under the ball and relays it, with the stick at rest and that spot pinged. */
export function relayTo(state, place, spot, grade = 'perfect') {
  state.routes.pings = [spot];
  relay(state, place, ERROR_MS[grade], AT_REST);
  return state;
}

/** Places 1, 2, 3, 1 and so on relay to these spots in turn. */
export function route(state, ...spots) {
  spots.forEach((spot, index) => relayTo(state, 1 + (index % 3), spot));
  return state;
}

/** The spots that each relay has fired. */
export const fired = ({ routes }) => routes.shots.slice(1).map(({ spots }) => spots);

/** Lets the ball drop, and returns the tally's lines of one kind. */
export const linesOf = (state, kind) => tally(state).bonuses.filter((line) => line.kind === kind);
