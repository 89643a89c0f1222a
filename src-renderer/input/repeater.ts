import type { Stick } from '@shared/game/input';
import type { Heading } from './spatial';

const REPEAT_MS = { first: 380, later: 110 };
/** It takes less to keep a heading than to start one, so a stick held near the threshold does not chatter. */
const PUSH = { start: 0.5, keep: 0.3 };

/** Turns a held stick into steps, as a held key repeats. */
export class Repeater {
  private heading: Heading | null = null;
  private dueAtMs = 0;
  private waitingForCentre = false;

  /** Whatever is held now gives no step until it has been let go. */
  ignoreHeld(): void {
    this.waitingForCentre = true;
    this.heading = null;
  }

  step({ x, y }: Stick, nowMs: number): Heading | null {
    const pushes = { up: y, down: -y, left: -x, right: x };
    const strongest = Math.max(Math.abs(x), Math.abs(y));
    if (strongest < PUSH.keep) this.waitingForCentre = false;
    if (this.waitingForCentre) return null;
    if (this.heading && pushes[this.heading] >= PUSH.keep) {
      if (nowMs < this.dueAtMs) return null;
      this.dueAtMs = nowMs + REPEAT_MS.later;
      return this.heading;
    }
    const headings = ['up', 'down', 'left', 'right'] as const;
    this.heading = headings.find((each) => pushes[each] === strongest && strongest >= PUSH.start) ?? null;
    this.dueAtMs = nowMs + REPEAT_MS.first;
    return this.heading;
  }
}
