import { HOME } from '../core/geometry';
import { at } from '../core/list';
import { NO_ASSISTS, unpackAssists } from './assists';
import { botInput, SKILLS } from './bots';
import { swing } from './contact';
import { type BatterId, BATTERS } from './content/batters';
import { DIFFICULTY_IDS } from './content/difficulties';
import { moveCrew, startDash } from './crew';
import { drop, give, pick, reroll } from './draft';
import { nextPitch } from './innings';
import {
  actionOf,
  type FrameInputs,
  type Input,
  LOOK_BACK_STEPS_PER_FRAME,
  packInput,
  stickOf,
  valueOf,
} from './input';
import { followLesson } from './lesson';
import { holdForPause, requestPause, requestResume } from './pause';
import { advancePhase } from './phases';
import { isLiningUp } from './relay';
import { aimRelay } from './relay-aim';
import { NEWEST_RULES, rosterOf } from './rules';
import { type GameState, playerAt } from './state';
import { crewOf } from './touches';
import { MAX_AIM_DEG, PHASE_FRAMES } from './tuning';
import { markReady, pingSpot, towSpot } from './turns';

/** The first input of someone who takes a free place mid-run: it brings their own batter in. */
export function entranceInput(batter: BatterId): Input {
  return packInput({ x: 0, y: 0 }, 'enter', rosterOf(NEWEST_RULES).batters.indexOf(batter));
}

/** Whether a newcomer can take over now and still have a whole pitch to play. */
export function isBetweenPitches({ phase, frame, phaseFrame }: GameState): boolean {
  return phase === 'draft' || phase === 'intro' || (phase === 'set' && frame - phaseFrame < PHASE_FRAMES.set / 2);
}

function setLevel({ routes }: GameState, place: number, value: number): void {
  const level = DIFFICULTY_IDS[value - 1] ?? null;
  if (routes) routes.players = routes.players.with(place, { ...at(routes.players, place), level });
}

/** What happens whether or not the world is paused. */
function manageTable(state: GameState, inputs: FrameInputs): void {
  state.players.forEach((player, place) => {
    const input = inputs[place] ?? null;
    if (input !== null && player.bot && actionOf(input) === 'enter') {
      player.batter = rosterOf(state.terms).batters[valueOf(input)] ?? player.batter;
      [player.rerollsLeft, player.assists] = [BATTERS[player.batter].rerolls, NO_ASSISTS];
      setLevel(state, place, 0);
    }
    if (input !== null && actionOf(input) === 'assist') player.assists = unpackAssists(valueOf(input));
    // A level pays at the tally, so it must be the one that the swing was judged by.
    const live = state.phase === 'pitch' || state.phase === 'flight';
    if (input !== null && actionOf(input) === 'level' && !live) setLevel(state, place, valueOf(input));
    player.bot = input === null;
  });
  inputs.forEach((input, place) => {
    const action = input === null ? 'none' : actionOf(input);
    if (action === 'pause') requestPause(state, place);
    if (action === 'resume') requestResume(state);
  });
  // With only bots left playing, nobody could end a pause, and a newcomer would wait for the next pitch for ever.
  if (inputs.every((input) => input === null)) requestResume(state);
}

function draft(state: GameState, place: number, input: Input): void {
  if (actionOf(input) === 'pick') pick(playerAt(state, place), valueOf(input));
  if (actionOf(input) === 'reroll') reroll(state, place);
  if (actionOf(input) === 'give') give(state, place, valueOf(input));
  if (actionOf(input) === 'drop') drop(state, place, valueOf(input));
  playerAt(state, place).velocity = HOME;
}

function play(state: GameState, place: number, input: Input): void {
  const { pitch, phase } = state;
  const player = playerAt(state, place);
  const stick = stickOf(input);
  const action = actionOf(input);
  const batting = place === pitch.batter;
  if (!batting && !crewOf(state).includes(place)) return;
  const swung = Boolean(pitch.leg?.attempt);
  if (batting) {
    if (phase !== 'flight' && phase !== 'tally' && !swung) pitch.aimDeg = stick.x * MAX_AIM_DEG;
    if (action === 'ping') pitch.ping = crewOf(state).includes(valueOf(input)) ? valueOf(input) : null;
  } else {
    if (action === 'dash') startDash(state, player, stick);
    moveCrew(state, place, stick);
    if (pitch.leg && !swung && isLiningUp(state, place)) aimRelay(state, place, pitch.leg.to, stick);
  }
  if (action === 'cheer') player.cheeredAt = state.frame;
  if (action === 'pingSpot') pingSpot(state, valueOf(input));
  if (action !== 'swing') return;
  markReady(state, place);
  if (!batting && (phase === 'intro' || phase === 'set' || phase === 'windup')) {
    player.flag = { x: player.x, y: player.y };
    towSpot(state, place);
  } else {
    swing(state, place, state.frame - valueOf(input) / LOOK_BACK_STEPS_PER_FRAME);
  }
}

/** Advances a run by one step, in place. The same state and inputs give the same result in every engine. */
export function step(state: GameState, inputs: FrameInputs): void {
  if (state.result) return;
  manageTable(state, inputs);
  if (holdForPause(state)) return;
  const played = state.players.map((_, place) => inputs[place] ?? botInput(state, place, SKILLS.bot));
  state.frame++;
  const act = state.phase === 'draft' ? draft : play;
  played.forEach((input, place) => act(state, place, input));
  if (followLesson(state, at(played, 0))) nextPitch(state);
  else advancePhase(state);
}
