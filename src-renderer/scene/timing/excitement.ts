import type { RenderState } from '@shared/bridge/view';
import { clamp } from '@shared/core/geometry';

const MURMUR = 0.1;

/** How worked up the crowd is, from 0 to 1. It swells with the flight, and again with each relay. */
export function excitementOf({ predicted, confirmed, moment }: RenderState): number {
  if (confirmed.result) return confirmed.result === 'won' ? 0.6 : 0;
  if (confirmed.pitch.tally) return confirmed.pitch.tally.points > 0 ? 1 : 0;
  const { leg, touches } = predicted.pitch;
  if (!leg || leg.kind === 'pitch') return MURMUR;
  const share = clamp((moment - leg.start) / (leg.arrival - leg.start), 0, 1);
  return Math.min(1, 0.1 + touches.length * 0.15 + share * 0.35);
}
