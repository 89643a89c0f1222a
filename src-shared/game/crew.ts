import { along, bearing, distance, HOME, type Point } from '../core/geometry';
import { BATTERS } from './content/batters';
import { PARKS } from './content/parks';
import { keepOnField } from './field';
import type { Stick } from './input';
import { isLiningUp } from './relay';
import { type GameState, type Player, playerAt } from './state';
import { CREW, FRAMES_PER_SECOND } from './tuning';

/** How far a player runs in one frame at full stick. */
export function strideFt(state: GameState, player: Player): number {
  const live = state.phase === 'pitch' || state.phase === 'flight';
  return (CREW.runFtPerSecond * BATTERS[player.batter].run * (live ? 1 : CREW.hustle)) / FRAMES_PER_SECOND;
}

/** Dashes the way the stick points or, with the stick at rest, toward the ring. */
export function startDash(state: GameState, player: Player, stick: Stick): void {
  if (player.dashesLeft === 0 || player.dash) return;
  const ring = state.phase === 'flight' ? state.pitch.leg?.to : undefined;
  const steering = distance(HOME, stick) > 0;
  if (!steering && !ring) return;
  player.dashesLeft--;
  const bearingDeg = steering || !ring ? bearing(HOME, stick) : bearing(player, ring);
  player.dash = { untilFrame: state.frame + CREW.dashFrames, bearingDeg };
}

function nextPosition(state: GameState, place: number, stick: Stick): Point {
  const player = playerAt(state, place);
  const stride = strideFt(state, player);
  const { leg } = state.pitch;
  if (leg && isLiningUp(state, place)) {
    const share = Math.min(1, stride / Math.max(stride, distance(player, leg.to)));
    return { x: player.x + (leg.to.x - player.x) * share, y: player.y + (leg.to.y - player.y) * share };
  }
  if (player.dash) return along(player, player.dash.bearingDeg, CREW.dashFt / CREW.dashFrames);
  const scale = stride / Math.max(1, distance(HOME, stick));
  return { x: player.x + stick.x * scale, y: player.y + stick.y * scale };
}

export function moveCrew(state: GameState, place: number, stick: Stick): void {
  const player = playerAt(state, place);
  if (player.dash && state.frame >= player.dash.untilFrame) player.dash = null;
  const { x, y } = keepOnField(PARKS[state.terms.park], nextPosition(state, place, stick));
  player.velocity = { x: x - player.x, y: y - player.y };
  player.x = x;
  player.y = y;
}
