import type { RenderState } from '@shared/bridge/view';
import type { Point3 } from '@shared/core/geometry';
import { windowsOf } from '@shared/game/abilities';
import { ballAt } from '@shared/game/ball';
import { parkOf } from '@shared/game/park';
import { type Leg, playerAt } from '@shared/game/state';
import { MS_PER_FRAME } from '@shared/game/tuning';

/** A ball that is drawn behind its true moment flies this much faster until it has caught up. */
const CATCH_UP = 1.7;
/** A jump between two paths shrinks to about a third in this many frames. */
const EASE_FRAMES = 5;
/** A swing travels in a frame a little after its own moment. */
const SWING_DELIVERY_FRAMES = 3;
const NO_OFFSET: Point3 = { x: 0, y: 0, z: 0 };

export interface DrawnBall {
  leg: Leg;
  /** How much of the leg the drawn ball has flown; above 1 once it has come down. */
  share: number;
  position: Point3;
  /** Where it was some frames ago on this leg, for the trail. */
  before: (frames: number) => Point3;
}

/** Whether the ball should stop at the bat: it has been hit, or a friend's swing may still be on its way here. */
function waitsAtBat({ predicted, confirmed, place }: RenderState, leg: Leg): boolean {
  if (leg.attempt) return leg.attempt.grade !== 'miss' && leg.attempt.grade !== 'out-of-reach';
  if (leg.hitter === null || leg.hitter === place) return false;
  const hitter = playerAt(predicted, leg.hitter);
  const windows = windowsOf(predicted, leg.hitter, leg.kind);
  return !hitter.bot && confirmed.frame < leg.arrival + windows.weak / MS_PER_FRAME + SWING_DELIVERY_FRAMES;
}

/** Where to draw the ball: on its true path, but never jumping, and never past a bat that may yet have hit it. */
export class BallTrack {
  private flying: { key: string; serial: number; start: number; path: (moment: number) => Point3 } | null = null;
  private moment = 0;
  private offset = NO_OFFSET;

  /** `elapsedFrames` is the time drawn since the last call: 0 holds the ball still, and it catches up afterwards. */
  follow(renderState: RenderState, moment: number, elapsedFrames: number): DrawnBall | null {
    const { leg, serial } = renderState.predicted.pitch;
    if (!leg) return (this.flying = null);
    const target = waitsAtBat(renderState, leg) ? Math.min(moment, leg.arrival) : moment;
    // The batter times their swing by the pitch, so it is never drawn late.
    const exact = leg.kind === 'pitch' && this.moment < leg.arrival;
    this.moment = exact ? target : Math.min(target, this.moment + elapsedFrames * CATCH_UP);
    const kept = Math.exp(-elapsedFrames / EASE_FRAMES);
    this.offset = { x: this.offset.x * kept, y: this.offset.y * kept, z: this.offset.z * kept };

    const key = [serial, leg.start, leg.arrival, leg.to.x, leg.to.y].join();
    if (this.flying?.key !== key) {
      const path = ballAt(leg, parkOf(renderState.predicted.terms.park));
      if (this.flying?.serial !== serial) [this.moment, this.offset] = [target, NO_OFFSET];
      else if (leg.start > this.flying.start) [this.moment, this.offset] = [leg.start, NO_OFFSET];
      else this.offset = difference(this.shifted(this.flying.path(this.moment)), path(this.moment));
      this.flying = { key, serial, start: leg.start, path };
    }
    const { path } = this.flying;
    const before = (frames: number): Point3 => this.shifted(path(this.moment - frames));
    return { leg, share: (this.moment - leg.start) / (leg.arrival - leg.start), position: before(0), before };
  }

  private shifted({ x, y, z }: Point3): Point3 {
    return { x: x + this.offset.x, y: y + this.offset.y, z: z + this.offset.z };
  }
}

function difference(to: Point3, from: Point3): Point3 {
  return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
}
