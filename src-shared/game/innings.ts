import { along, HOME } from '../core/geometry';
import { at } from '../core/list';
import { BATTERS } from './content/batters';
import { DIFFICULTIES } from './content/difficulties';
import { PARKS } from './content/parks';
import { wallDistanceFt } from './field';
import { PLACES } from './input';
import { enterPhase, type GameState, type Inning, type Pitch, type Player, playerAt } from './state';
import type { Terms } from './terms';
import { EXTRA_INNINGS_BALLS, OUTS_PER_INNING, PITCHES_PER_TURN } from './tuning';

export const REGULAR_PITCHES = PLACES * PITCHES_PER_TURN;

/** Each place's first spot: a bearing, and a distance behind the wall. The first batter's is never used. */
const FIRST_SPOTS = [
  [0, 0],
  [0, 20],
  [-7, 95],
  [6, 160],
] as const;

function newInning(terms: Terms, number: number): Inning {
  const target = at(DIFFICULTIES[terms.difficulty].targets, number - 1) * PARKS[terms.park].targetScale;
  return { number, thrown: 0, outs: 0, score: 0, target, stage: 'regular', left: REGULAR_PITCHES };
}

/** Three in a row for each place, then one each for the Gold Balls. */
function newPitch(inning: Inning, serial: number): Pitch {
  const gold = inning.stage !== 'regular';
  const batter = (gold ? inning.thrown : Math.floor(inning.thrown / PITCHES_PER_TURN)) % PLACES;
  return {
    serial,
    batter,
    gold,
    aimDeg: 0,
    leg: null,
    touches: [],
    landing: null,
    homer: false,
    over: false,
    tally: null,
  };
}

function newPlayer(terms: Terms, place: number): Player {
  const batter = at(terms.batters, place);
  const [bearingDeg, behindFt] = at(FIRST_SPOTS, place);
  return {
    ...along(HOME, bearingDeg, wallDistanceFt(PARKS[terms.park], bearingDeg) + behindFt),
    batter,
    bot: true,
    velocity: HOME,
    dashesLeft: BATTERS[batter].dashes,
    dash: null,
    flag: null,
    swungAt: null,
    cheeredAt: null,
    points: 0,
    homers: 0,
    relays: 0,
    perfects: 0,
  };
}

export function createRun(terms: Terms): GameState {
  const inning = newInning(terms, 1);
  return {
    terms,
    frame: 0,
    phase: 'intro',
    phaseFrame: 0,
    pause: null,
    players: terms.batters.map((_, place) => newPlayer(terms, place)),
    inning,
    pitch: newPitch(inning, 0),
    score: 0,
    tokens: DIFFICULTIES[terms.difficulty].tokens,
    bestPitch: 0,
    circuits: 0,
    result: null,
  };
}

/** Moves on once a stage's pitches are spent. Returns the run's result if that ends it. */
function nextStage(state: GameState): GameState['result'] {
  const { inning, terms } = state;
  if (inning.stage === 'regular' && inning.outs < OUTS_PER_INNING) {
    [inning.stage, inning.left] = ['gold', OUTS_PER_INNING - inning.outs];
  } else if (inning.score < inning.target) {
    if (state.tokens === 0) return 'lost';
    state.tokens--;
    [inning.stage, inning.left] = ['extra', EXTRA_INNINGS_BALLS];
  } else {
    if (inning.number === terms.innings) return 'won';
    state.inning = newInning(terms, inning.number + 1);
  }
  return null;
}

/** Ends a tally. A new stage or inning is announced with an `intro` before its first pitch. */
export function nextPitch(state: GameState): void {
  state.inning.thrown++;
  const stageEnded = --state.inning.left === 0;
  if (stageEnded) state.result = nextStage(state);
  if (state.result) {
    state.pause = null;
    return enterPhase(state, 'over');
  }
  const leaving = playerAt(state, state.pitch.batter);
  state.pitch = newPitch(state.inning, state.pitch.serial + 1);
  // The last batter takes over the new one's spot in the field, so the chain keeps its shape.
  const arriving = playerAt(state, state.pitch.batter);
  [leaving.x, leaving.y] = [arriving.x, arriving.y];
  arriving.velocity = HOME;
  for (const player of state.players) {
    player.flag = player.dash = null;
    player.dashesLeft = BATTERS[player.batter].dashes;
  }
  enterPhase(state, stageEnded ? 'intro' : 'set');
}
