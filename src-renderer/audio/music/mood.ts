import type { RenderState } from '@shared/bridge/view';
import { type GameState, isStopped } from '@shared/game/state';
import { RELAY } from '@shared/game/tuning';
import type { Palette } from '@shared/parks/blueprint';

export type PieceId = 'title' | 'lobby' | Palette;

/** Each part of a score names the layer at which it comes in. The tune and the drums come in at `play`. */
export const LAYERS = { rest: 0, play: 1, full: 4 } as const;

/** What the music should be doing. `ducked` takes out everything that has a beat. */
export interface Mood {
  piece: PieceId;
  layer: number;
  level: 'normal' | 'quiet' | 'ducked';
}

const NEAR_TARGET = { half: 0.5, close: 0.8 };
const FEW_PITCHES = 3;
/** The beat has gone before the ring names its hitter. */
const DUCK_FRAMES = RELAY.callFrames + 18;

function isResting(state: GameState): boolean {
  return state.phase === 'draft' || state.phase === 'over' || isStopped(state);
}

/** One more layer for each thing that tightens the inning. */
export function layerOf(state: GameState): number {
  const { score, target, stage, left } = state.inning;
  if (isResting(state)) return LAYERS.rest;
  if (stage === 'extra' || state.routes?.shots.some(({ kind }) => kind === 'ride')) return LAYERS.full;
  const short = score < target;
  const pressures = [
    target > 0 && score >= target * NEAR_TARGET.half,
    short && score >= target * NEAR_TARGET.close,
    short && left <= FEW_PITCHES,
    stage === 'gold',
    Boolean(state.routes?.boss),
  ];
  return Math.min(LAYERS.full, LAYERS.play + pressures.filter(Boolean).length);
}

/** Everyone listens to a pitch, but only its hitter has to time a relay. */
function isTimingSwing({ phase, frame, pitch: { leg } }: GameState, place: number | null): boolean {
  if (phase === 'windup' || phase === 'pitch') return true;
  return phase === 'flight' && place !== null && leg?.hitter === place && leg.arrival - frame <= DUCK_FRAMES;
}

export function levelOf(state: GameState, place: number | null): Mood['level'] {
  // A countdown may end in the middle of a swing.
  const held = isStopped(state) && state.pause?.countdown === null;
  if (!held && isTimingSwing(state, place)) return 'ducked';
  // The organ has a fanfare of its own for an intro.
  return isResting(state) || state.phase === 'intro' ? 'quiet' : 'normal';
}

export function moodOf(
  view: 'title' | 'customize' | 'lobby' | 'editor' | 'run',
  palette: Palette,
  run: Pick<RenderState, 'confirmed' | 'predicted' | 'place'> | null,
): Mood {
  if (view === 'title' || view === 'customize') return { piece: 'title', layer: LAYERS.full, level: 'normal' };
  if (view !== 'run') return { piece: 'lobby', layer: view === 'lobby' ? LAYERS.full : LAYERS.play, level: 'normal' };
  if (!run) return { piece: palette, layer: LAYERS.rest, level: 'quiet' };
  return { piece: palette, layer: layerOf(run.confirmed), level: levelOf(run.predicted, run.place) };
}
