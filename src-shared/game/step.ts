import { botInput } from './bots';
import { resolveContact, swing, throwPitch } from './contact';
import { BATTER_IDS, type BatterId } from './content/batters';
import { moveCrew, startDash } from './crew';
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
import { holdForPause, requestPause, requestResume } from './pause';
import { chooseHitter, isLiningUp, relayBearing } from './relay';
import { recordTally, tallyPitch } from './scoring';
import { enterPhase, type GameState, playerAt } from './state';
import { BOT_SPREAD_MS, LATE_FRAMES, MAX_AIM_DEG, PHASE_FRAMES } from './tuning';

/** The first input of someone who takes a free place mid-run: it brings their own batter in. */
export function entranceInput(batter: BatterId): Input {
  return packInput({ x: 0, y: 0 }, 'enter', BATTER_IDS.indexOf(batter));
}

/** Whether a newcomer can take over now and still have a whole pitch to play. */
export function isBetweenPitches({ phase, frame, phaseFrame }: GameState): boolean {
  return phase === 'intro' || (phase === 'set' && frame - phaseFrame < PHASE_FRAMES.set / 2);
}

/** What happens whether or not the world is paused. */
function manageTable(state: GameState, inputs: FrameInputs): void {
  state.players.forEach((player, place) => {
    const input = inputs[place] ?? null;
    if (input !== null && player.bot && actionOf(input) === 'enter') {
      player.batter = BATTER_IDS[valueOf(input)] ?? player.batter;
    }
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

function play(state: GameState, place: number, input: Input): void {
  const { pitch, phase } = state;
  const player = playerAt(state, place);
  const [stick, action] = [stickOf(input), actionOf(input)];
  const batting = place === pitch.batter;
  const swung = Boolean(pitch.leg?.attempt);
  if (batting) {
    if (phase !== 'flight' && phase !== 'tally' && !swung) pitch.aimDeg = stick.x * MAX_AIM_DEG;
  } else {
    if (action === 'dash') startDash(state, player, stick);
    moveCrew(state, place, stick);
    if (pitch.leg && !swung && isLiningUp(state, place)) pitch.aimDeg = relayBearing(state, place, pitch.leg.to, stick);
  }
  if (action === 'cheer') player.cheeredAt = state.frame;
  if (action !== 'swing') return;
  if (!batting && (phase === 'intro' || phase === 'set' || phase === 'windup')) {
    player.flag = { x: player.x, y: player.y };
  } else {
    swing(state, place, state.frame - valueOf(input) / LOOK_BACK_STEPS_PER_FRAME);
  }
}

function followBall(state: GameState): void {
  resolveContact(state);
  chooseHitter(state);
  const { leg } = state.pitch;
  if (!leg || state.frame < leg.arrival + (leg.hitter === null ? 0 : LATE_FRAMES)) return;
  recordTally(state, tallyPitch(state));
  enterPhase(state, 'tally');
}

function advancePhase(state: GameState): void {
  const { phase } = state;
  if (phase === 'pitch' || phase === 'flight') return followBall(state);
  if (phase === 'over' || state.frame - state.phaseFrame < PHASE_FRAMES[phase]) return;
  if (phase === 'windup') throwPitch(state);
  else if (phase === 'tally') nextPitch(state);
  else enterPhase(state, phase === 'intro' ? 'set' : 'windup');
}

/** Advances a run by one step, in place. The same state and inputs give the same result in every engine. */
export function step(state: GameState, inputs: FrameInputs): void {
  if (state.result) return;
  manageTable(state, inputs);
  if (holdForPause(state)) return;
  const played = state.players.map((_, place) => inputs[place] ?? botInput(state, place, BOT_SPREAD_MS));
  state.frame++;
  played.forEach((input, place) => play(state, place, input));
  advancePhase(state);
}
