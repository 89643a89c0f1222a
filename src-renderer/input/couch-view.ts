import type { RenderState } from '@shared/bridge/view';
import { takerOf } from '../components/play/hud/next-relay';

/** The view stays at the plate this long after the hit, to see the ball leave the bat. */
const FOLLOW_THROUGH_FRAMES = 24;

/** As one of this machine's players sees it. */
export function asSeenBy(renderState: RenderState, localIndex: number): RenderState {
  return renderState.couch ? { ...renderState, place: renderState.couch[localIndex] ?? null } : renderState;
}

/**
 * One view serves a couch. It is the batter's while a pitch is thrown to one of them, since only they have a moment to
 * judge. Otherwise it is the crew's, through the eyes of whoever the ball is coming to.
 */
export function sharedView(renderState: RenderState): RenderState {
  const { couch, predicted: state } = renderState;
  if (!couch) return renderState;
  const { batter, leg } = state.pitch;
  const justHit = state.phase === 'flight' && leg?.kind === 'flight' && state.frame - leg.start < FOLLOW_THROUGH_FRAMES;
  if (couch.includes(batter) && (state.phase === 'windup' || state.phase === 'pitch' || justHit))
    return { ...renderState, place: batter };
  const crew = couch.filter((place) => place !== batter);
  const candidates = [takerOf(state), state.pitch.touches.at(-1)?.place, ...crew];
  return { ...renderState, place: candidates.find((place) => place !== undefined && crew.includes(place)) ?? batter };
}
