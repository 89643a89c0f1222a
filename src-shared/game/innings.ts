import { along, HOME } from '../core/geometry';
import { at } from '../core/list';
import { teamBoost } from './abilities';
import { NO_ASSISTS } from './assists';
import { BATTERS } from './content/batters';
import { BOSSES } from './content/bosses';
import { DIFFICULTIES } from './content/difficulties';
import { DRILLS } from './content/drills';
import { SPOT_RULES, spotRuleIdOf } from './content/spot-rules';
import { beginDraft } from './draft';
import { PLACES } from './input';
import { closeLessonPitch, NEW_LESSON } from './lesson';
import { parkOf } from './park';
import { deliveryFor, rotationFor } from './pitching';
import { rulesetOf, type RulesTerm } from './rules';
import { enterPhase, type GameState, type Inning, type Pitch, type Player, playerAt } from './state';
import type { Terms } from './terms';
import { ENDLESS_GROWTH, EXTRA_INNINGS_BALLS, MAX_POINTS, OUTS_PER_INNING } from './tuning';
import { beginRoutedPitch, bossFor, newRoutes } from './turns';
import { gustFor } from './twists';

export function regularPitchesOf(terms: RulesTerm): number {
  return PLACES * rulesetOf(terms).pitchesPerTurn;
}

/** Each place's first spot: a bearing, and a distance past the park's mark. The first batter's is never used. */
const FIRST_SPOTS = [
  [0, 0],
  [0, 50],
  [-7, 125],
  [6, 190],
] as const;

/** Targets are kept to round thousands, whatever the park's scale. */
function targetFor(terms: Terms, inning: number): number {
  const { difficulty } = terms;
  const [park, { id, targets }] = [parkOf(terms.park), rulesetOf(terms)];
  const listed = Math.min(inning, targets[difficulty].length);
  let target = at(targets[difficulty], listed - 1) * park.targetScale[difficulty];
  if (id === 'routes') target *= SPOT_RULES[spotRuleIdOf(park)].targetScale[difficulty];
  const boss = bossFor(terms, inning);
  if (boss) target *= BOSSES[boss].targetScale;
  for (let endless = listed; endless < inning && target < MAX_POINTS.total; endless++) target *= ENDLESS_GROWTH;
  return Math.min(MAX_POINTS.total, Math.round(target / 1000) * 1000);
}

/** Endless innings begin after the last of the run that was won. */
export function firstInningOf({ endless, innings }: Terms): number {
  return endless ? innings + 1 : 1;
}

/** The terms of the endless innings that can follow this run, or null if none can. */
export function endlessTermsAfter({ terms, result, routes, score, tokens, players }: GameState): Terms | null {
  if (!routes || result !== 'won' || terms.drill || terms.innings === 1) return null;
  const carried = players.map(({ perks, perfects }, place) => ({
    perks,
    perfects,
    spots: at(routes.players, place).spots,
  }));
  return { ...terms, batters: players.map(({ batter }) => batter), endless: { score, tokens, players: carried } };
}

/** One for each out that was not used, and any that perks add. */
export function goldBallsOf(state: GameState): number {
  const earned = Math.max(rulesetOf(state.terms).fewestGoldBalls, OUTS_PER_INNING - state.inning.outs);
  return earned + teamBoost(state, 'goldBalls');
}

function newInning(terms: Terms, number: number): Inning {
  const [target, left] = terms.drill
    ? [0, DRILLS[terms.drill].batters.length]
    : [targetFor(terms, number), regularPitchesOf(terms)];
  const rotation = rotationFor(terms.seed, terms);
  // Endless innings go round again, without the opener.
  const pitcher = at(rotation, number <= rotation.length ? number - 1 : 1 + ((number - 2) % (rotation.length - 1)));
  const lesson = terms.drill === 'lesson' && { lesson: NEW_LESSON };
  return { number, pitcher, thrown: 0, outs: 0, score: 0, target, stage: 'regular', left, ...lesson };
}

/** A turn for each place, then one pitch each for the Gold Balls. */
function batterFor(terms: Terms, { thrown, stage }: Inning): number {
  if (terms.drill) return DRILLS[terms.drill].batters[thrown] ?? 0;
  return (stage === 'regular' ? Math.floor(thrown / rulesetOf(terms).pitchesPerTurn) : thrown) % PLACES;
}

function newPitch(terms: Terms, inning: Inning, serial: number): Pitch {
  return {
    serial,
    batter: batterFor(terms, inning),
    gold: inning.stage !== 'regular',
    delivery: deliveryFor(inning.pitcher, terms.seed, serial, terms),
    gustMph: gustFor(parkOf(terms.park), terms.seed, serial),
    ping: null,
    aimDeg: 0,
    leg: null,
    touches: [],
    landing: null,
    homer: false,
    over: false,
    rescuer: null,
    out: null,
    tally: null,
  };
}

/** An inning opens with a draft, unless there is nothing to draft from. */
function openInning(state: GameState): void {
  for (const player of state.players) player.freeOutsUsed = 0;
  if (state.terms.perks.length > 0) beginDraft(state);
  else enterPhase(state, 'intro');
}

function newPlayer(terms: Terms, place: number): Player {
  const batter = at(terms.batters, place);
  const carried = terms.endless?.players[place];
  const [bearingDeg, behindFt] = at(FIRST_SPOTS, place);
  const { x, y } = along(HOME, bearingDeg, parkOf(terms.park).markFt + behindFt);
  return {
    x,
    y,
    batter,
    bot: true,
    velocity: HOME,
    dashesLeft: BATTERS[batter].dashes,
    dash: null,
    flag: null,
    swungAt: null,
    cheeredAt: null,
    assists: NO_ASSISTS,
    perks: carried?.perks ?? [],
    hand: null,
    rerollsLeft: BATTERS[batter].rerolls,
    freeOutsUsed: 0,
    points: 0,
    homers: 0,
    relays: 0,
    perfects: carried?.perfects ?? 0,
    rescues: 0,
    flags: 0,
    signs: 0,
    longestFt: 0,
  };
}

export function createRun(terms: Terms): GameState {
  const inning = newInning(terms, firstInningOf(terms));
  const state: GameState = {
    terms,
    frame: 0,
    phase: 'intro',
    phaseFrame: 0,
    pause: null,
    players: terms.batters.map((_, place) => newPlayer(terms, place)),
    inning,
    pitch: newPitch(terms, inning, 0),
    score: terms.endless?.score ?? 0,
    tokens: terms.endless?.tokens ?? DIFFICULTIES[terms.difficulty].tokens,
    bestPitch: 0,
    circuits: 0,
    streak: 0,
    drillErrorsMs: [],
    result: null,
  };
  if (rulesetOf(terms).id === 'routes') state.routes = newRoutes(terms);
  beginRoutedPitch(state);
  openInning(state);
  return state;
}

/** Moves on once a stage's pitches are spent. Returns the run's result if that ends it. */
function nextStage(state: GameState): GameState['result'] {
  const { inning, terms } = state;
  if (terms.drill) return inning.lesson?.skipped ? 'lost' : 'won';
  if (inning.stage === 'regular' && goldBallsOf(state) > 0) {
    [inning.stage, inning.left] = ['gold', goldBallsOf(state)];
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

/** Ends a tally. A new stage is announced with an `intro` before its first pitch. */
export function nextPitch(state: GameState): void {
  const repeated = closeLessonPitch(state);
  if (!repeated) state.inning.thrown++;
  const stageEnded = !repeated && --state.inning.left === 0;
  if (stageEnded) state.result = nextStage(state);
  if (state.result) {
    state.pause = null;
    return enterPhase(state, 'over');
  }
  const leaving = playerAt(state, state.pitch.batter);
  state.pitch = newPitch(state.terms, state.inning, state.pitch.serial + 1);
  // The last batter takes over the new one's spot in the field, so the chain keeps its shape.
  const arriving = playerAt(state, state.pitch.batter);
  [leaving.x, leaving.y] = [arriving.x, arriving.y];
  arriving.velocity = HOME;
  for (const player of state.players) {
    player.flag = player.dash = null;
    player.dashesLeft = BATTERS[player.batter].dashes;
  }
  beginRoutedPitch(state);
  if (stageEnded && state.inning.thrown === 0) openInning(state);
  else enterPhase(state, stageEnded ? 'intro' : 'set');
}
