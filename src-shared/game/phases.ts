import { resolveContact, throwPitch } from './contact';
import { DRILLS } from './content/drills';
import { advanceDraft } from './draft';
import { nextPitch } from './innings';
import { windupPauseFrames } from './pitching';
import { recordTally } from './records';
import { chooseHitter } from './relay';
import { tallyPitch } from './scoring';
import { enterPhase, type GameState, type Leg } from './state';
import { GLIMPSE_FRAMES, LATE_FRAMES, PHASE_FRAMES, TALLY_LINES } from './tuning';
import { notReady } from './turns';

/** How long one of the timed phases lasts for the current pitch. */
export function phaseFrames(state: GameState, phase: keyof typeof PHASE_FRAMES): number {
  const lines = state.pitch.tally?.bonuses.length ?? 0;
  if (phase === 'tally') return PHASE_FRAMES.tally + Math.min(TALLY_LINES.mostFrames, lines * TALLY_LINES.framesEach);
  return PHASE_FRAMES[phase] + (phase === 'windup' ? windupPauseFrames(state) : 0);
}

function deadAt({ terms: { drill } }: GameState, leg: Leg): number {
  if (leg.kind === 'flight' && drill && !DRILLS[drill].flight) return leg.start + GLIMPSE_FRAMES;
  return leg.arrival + (leg.hitter === null ? 0 : LATE_FRAMES);
}

function followBall(state: GameState): void {
  resolveContact(state);
  chooseHitter(state);
  const { leg } = state.pitch;
  if (!leg || state.frame < deadAt(state, leg)) return;
  recordTally(state, tallyPitch(state));
  enterPhase(state, 'tally');
}

/** Moves the run on, once every player's input for the frame has been played. */
export function advancePhase(state: GameState): void {
  const { phase } = state;
  if (phase === 'draft') return advanceDraft(state);
  if (phase === 'pitch' || phase === 'flight') return followBall(state);
  if (phase === 'over' || state.frame - state.phaseFrame < phaseFrames(state, phase)) return;
  if (notReady(state).length > 0) return;
  if (phase === 'windup') throwPitch(state);
  else if (phase === 'tally') nextPitch(state);
  else enterPhase(state, phase === 'intro' ? 'set' : 'windup');
}
