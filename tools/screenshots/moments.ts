import type { ParkId } from '@shared/game/content/parks';
import { createRun } from '@shared/game/innings';
import { NEWEST_RULES } from '@shared/game/rules';
import { cloneState, type GameState } from '@shared/game/state';
import { step } from '@shared/game/step';
import { FULL_RUN } from '../../bench/renderer/clips';
import type { Clip } from '../../bench/renderer/probe-api';
import { pingingExperts } from '../../tests/support/fullest-build';

/** Long enough for the camera to arrive, and for fireworks to be up. */
const LEAD_IN_FRAMES = 100;
const FRAMES_APART = 4;

function shareFlown({ frame, pitch: { leg } }: GameState): number {
  return leg ? (frame - leg.start) / (leg.arrival - leg.start) : 0;
}

function framesInPhase({ frame, phaseFrame }: GameState): number {
  return frame - phaseFrame;
}

export const MOMENTS = {
  set: (state) => state.phase === 'set' && framesInPhase(state) > 70,
  pitch: (state) => state.phase === 'pitch' && shareFlown(state) > 0.6,
  flight: (state) => state.pitch.leg?.kind === 'flight' && state.pitch.leg.hitter !== null && shareFlown(state) > 0.7,
  relay: (state) => state.pitch.touches.length === 3 && state.phase === 'flight' && shareFlown(state) > 0.3,
  tally: (state) => state.phase === 'tally' && state.pitch.touches.length > 3 && framesInPhase(state) > 50,
} satisfies Record<string, (state: GameState) => boolean>;
export type Moment = keyof typeof MOMENTS;

export const ROLES = {
  batter: ({ pitch }) => pitch.batter,
  fielder: ({ pitch }) => pitch.leg?.hitter ?? pitch.touches.at(-1)?.place ?? null,
  watcher: () => null,
} satisfies Record<string, (state: GameState) => number | null>;
export type Role = keyof typeof ROLES;

function placeOf(role: Role, state: GameState): number | null {
  const place = ROLES[role](state);
  const { batter } = state.pitch;
  return role === 'fielder' && (place === null || place === batter) ? (batter + 1) % state.players.length : place;
}

/** What leads up to the first such moment of the second inning, `laterFrames` on, in a run by four scripted players. */
export function clipEndingAt(park: ParkId, moment: Moment, role: Role, laterFrames = 0): Clip {
  const batters = ['rook', 'tank', 'zip', 'mascot'] as const;
  const state = createRun({ ...FULL_RUN, ...NEWEST_RULES, park, batters: [...batters], perks: [], drill: null });
  const recent: GameState[] = [];
  const advance = (): void => {
    if (state.result) throw new Error(`The run in ${park} has no such moment as ${moment}`);
    step(state, pingingExperts(state));
    if (recent.push(cloneState(state)) > LEAD_IN_FRAMES + 1) recent.shift();
  };
  while (state.inning.number < 2 || state.inning.thrown < 1 || !MOMENTS[moment](state)) advance();
  const place = placeOf(role, state);
  for (let frame = 0; frame < laterFrames; frame++) advance();
  const states = recent.filter((_, index) => index % FRAMES_APART === 0).map((each) => JSON.stringify(each));
  return { states, firstFrame: state.frame - LEAD_IN_FRAMES, framesApart: FRAMES_APART, place };
}
