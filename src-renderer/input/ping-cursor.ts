import { bearing, distance, type Point, turnBetween } from '@shared/core/geometry';
import { least, sum } from '@shared/core/list';
import { expectedLanding } from '@shared/game/chain';
import type { Stick } from '@shared/game/input';
import { spotsAt } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';
import { Repeater } from './repeater';
import type { Heading } from './spatial';

/** A hot spot's index, or the choice that clears the plan. */
export type PingTarget = number | 'clear';

const TAP_MS = 250;
const HEADING_DEG: Record<Heading, number> = { up: 0, right: 90, down: 180, left: -90 };
/** Stepping to the nearest in each quarter of the compass reaches every target. An empty quarter is widened. */
const CONES_DEG = [45, 80];
/** CLEAR is drawn under the map, so the cursor finds it this far short of the nearest spot. */
const CLEAR_BELOW_FT = 80;

function targetsOf(state: GameState): (Point & { target: PingTarget })[] {
  const spots = spotsAt(state, state.frame).map(({ x, y, index }) => ({ x, y, target: index }));
  if (!state.routes?.pings.length) return spots;
  const x = sum(spots.map((spot) => spot.x)) / spots.length;
  return [...spots, { x, y: Math.min(...spots.map((spot) => spot.y)) - CLEAR_BELOW_FT, target: 'clear' }];
}

/** Lasts while the ping button is held. It starts on the lit spot nearest to the player, or to the batter's aim. */
export class PingCursor {
  target: PingTarget;
  private moved = false;
  private readonly repeater = new Repeater();

  constructor(
    state: GameState,
    place: number,
    private readonly openedAtMs: number,
  ) {
    const from = place === state.pitch.batter ? expectedLanding(state) : playerAt(state, place);
    const lit = spotsAt(state, state.frame).filter((spot) => spot.lit);
    this.target = least(lit, (spot) => distance(from, spot))?.index ?? 0;
    this.repeater.ignoreHeld();
  }

  isTap(nowMs: number): boolean {
    return !this.moved && nowMs - this.openedAtMs < TAP_MS;
  }

  steer(state: GameState, direction: Stick, nowMs: number): void {
    const heading = this.repeater.step(direction, nowMs);
    if (!heading) return;
    const targets = targetsOf(state);
    const from = targets.find(({ target }) => target === this.target) ?? targets[0];
    if (!from) return;
    const offDeg = (to: Point): number => Math.abs(turnBetween(HEADING_DEG[heading], bearing(from, to)));
    const [next = from] = CONES_DEG.flatMap(
      (coneDeg) => least(targets, (to) => (to !== from && offDeg(to) <= coneDeg ? distance(from, to) : Infinity)) ?? [],
    );
    [this.target, this.moved] = [next.target, true];
  }
}
