import { along, bearing, distance, HOME, lengthOf, type Point, stepToward } from '../core/geometry';
import { least } from '../core/list';
import { runFtPerSecondOf } from './abilities';
import { keepOnField } from './field';
import type { Stick } from './input';
import { parkOf } from './park';
import { isLiningUp } from './relay';
import { type GameState, type Player, playerAt } from './state';
import { dueToTouch, wouldRide } from './touches';
import { CREW, FRAMES_PER_SECOND, GEYSER } from './tuning';
import { eruptionUnder } from './twists';

/** How far a player runs in one frame at full stick. */
export function strideFt(state: GameState, player: Player): number {
  const live = state.phase === 'pitch' || state.phase === 'flight';
  return (runFtPerSecondOf(player) * (live ? 1 : CREW.hustle)) / FRAMES_PER_SECOND;
}

/** Dashes the way the stick points or, with the stick at rest, toward the ring. */
export function startDash(state: GameState, player: Player, stick: Stick): void {
  if (player.dashesLeft === 0 || player.dash) return;
  const ring = state.phase === 'flight' ? state.pitch.leg?.to : undefined;
  const steering = distance(HOME, stick) > 0;
  if (!steering && !ring) return;
  player.dashesLeft--;
  const bearingDeg = steering || !ring ? bearing(HOME, stick) : bearing(player, ring);
  player.dash = { untilFrame: state.frame + CREW.dashFrames, bearingDeg, flung: false };
}

/** The auto-run assist takes a player whose stick is at rest to the ring, when the ball is theirs to go for. */
function runsByItself(state: GameState, place: number, ring: Point, stick: Stick): boolean {
  const { assists, bot } = playerAt(state, place);
  if (!assists.autoRun || bot || state.phase !== 'flight' || distance(HOME, stick) > 0) return false;
  // Staking the ball is the player's own choice.
  if (wouldRide(state, place)) return false;
  return (
    place === (state.pitch.leg?.hitter ?? least(dueToTouch(state), (other) => distance(playerAt(state, other), ring)))
  );
}

function nextPosition(state: GameState, place: number, stick: Stick): Point {
  const player = playerAt(state, place);
  const stride = strideFt(state, player);
  const ring = state.pitch.leg?.to;
  const { dash } = player;
  if (ring && isLiningUp(state, place)) return stepToward(player, ring, stride);
  if (dash)
    return along(
      player,
      dash.bearingDeg,
      dash.flung ? GEYSER.flingFt / GEYSER.flingFrames : CREW.dashFt / CREW.dashFrames,
    );
  if (ring && runsByItself(state, place, ring, stick)) return stepToward(player, ring, stride);
  const scale = stride / Math.max(1, lengthOf(stick.x, stick.y));
  return { x: player.x + stick.x * scale, y: player.y + stick.y * scale };
}

export function moveCrew(state: GameState, place: number, stick: Stick): void {
  const player = playerAt(state, place);
  const park = parkOf(state.terms.park);
  if (player.dash && state.frame >= player.dash.untilFrame) player.dash = null;
  // Someone who has set their feet under the ball is never flung away from it.
  const geyser = player.dash?.flung || isLiningUp(state, place) ? undefined : eruptionUnder(park, player, state.frame);
  if (geyser)
    player.dash = { untilFrame: state.frame + GEYSER.flingFrames, bearingDeg: geyser.bearingDeg, flung: true };
  const { x, y } = keepOnField(park, nextPosition(state, place, stick));
  player.velocity = { x: x - player.x, y: y - player.y };
  player.x = x;
  player.y = y;
}
