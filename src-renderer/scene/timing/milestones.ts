import { ballAt } from '@shared/game/ball';
import { pastWallFt } from '@shared/game/field';
import { parkOf } from '@shared/game/park';
import type { GameState, Leg } from '@shared/game/state';

/** Flying a path is too slow to repeat for every drawn frame, so the last answer is kept. */
let last: { key: string; moment: number } | null = null;

function wallCrossing(state: GameState, leg: Leg): number {
  const key = [state.terms.park, leg.start, leg.to.x, leg.to.y].join();
  if (last?.key !== key) {
    const park = parkOf(state.terms.park);
    const path = ballAt(leg, park);
    let moment = leg.start;
    while (moment < leg.arrival && pastWallFt(park, path(moment)) < 0) moment++;
    last = { key, moment };
  }
  return last.moment;
}

/** The moment at which this pitch became a home run, or null if its ball has not passed over the wall yet. */
export function homerMoment(state: GameState): number | null {
  const { leg, homer, touches } = state.pitch;
  if (!homer || !leg) return null;
  if (leg.kind !== 'flight') return touches[1]?.moment ?? leg.start;
  const moment = wallCrossing(state, leg);
  return state.frame >= moment ? moment : null;
}
