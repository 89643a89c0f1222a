import type { RenderState } from '@shared/bridge/view';
import { along, bearing, clamp, distance, HOME, lerp, type Point } from '@shared/core/geometry';
import { sum } from '@shared/core/list';
import { stationOf } from '@shared/game/chain';
import type { SpotKind } from '@shared/game/content/spots';
import { FOUL_LINE_DEG, wallDistanceFt } from '@shared/game/field';
import { parkOf } from '@shared/game/park';
import { type PreviewLeg, previewRoute, type RoutePreview } from '@shared/game/route-preview';
import { isFresh, spotRuleOf, spotsAt } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';
import { crewOf } from '@shared/game/touches';
import { GEYSER } from '@shared/game/tuning';
import { type Message, message } from '@shared/text/message';

/** The map's own units. Every point of its model is in these, with home plate toward the bottom. */
export const MAP = { width: 400, height: 320 };
/** Room at the edges for a spot's labels. */
const MARGIN = { x: 40, top: 40, bottom: 16, marker: 14 };
/** A deal is often wide and shallow. Stretching its depth this much at most keeps the labels apart. */
const MAX_STRETCH = 2.5;
/** The empty ground between the wall and the nearest spot is squeezed into this height, to leave the rest for the spots. */
const APPROACH = { height: 56, beforeSpotsFt: 15 };
const WALL_POINTS = 19;
const REFRESH_MS = 200;

export interface MapSpot extends Point {
  kind: SpotKind;
  status: 'fresh' | 'fired' | 'dark';
  featured: boolean;
  /** Its place in the plan, from 1. */
  order: number | null;
  /** The ends of its drift. */
  drift: [left: number, right: number] | null;
}

export interface MapLeg {
  from: Point;
  to: Point;
  /** Beyond `to` for a leg that is too long. */
  target: Point;
  status: 'flown' | 'easy' | 'perfect' | 'tooLong';
  ride: boolean;
}

export interface RouteMap {
  /** There is time to plan. */
  large: boolean;
  /** A click would be this player's swing at the ball, so the map must not take it. */
  swinging: boolean;
  wall: Point[];
  geysers: (Point & { radius: number })[];
  spots: MapSpot[];
  numbered: boolean;
  crew: (Point & { place: number; own: boolean; last: boolean })[];
  /** Where this player should stand. */
  station: (Point & { place: number }) | null;
  landing: Point | null;
  legs: MapLeg[];
  /** What the pitch pays if every swing from here on is Perfect. */
  points: number | null;
  verdict: { text: Message; tone: 'plain' | 'warn' | 'bad' } | null;
}

/** Frames the turn's spots and the wall before them. It goes by where they were dealt, so that it holds still as they drift. */
function projectionOf(state: GameState): { scale: number; project: (point: Point) => Point } {
  const [spots, park] = [state.routes?.spots ?? [], parkOf(state.terms.park)];
  const driftFt = spotRuleOf(state).drift?.feet ?? 0;
  const middleDeg = sum(spots.map((spot) => bearing(HOME, spot))) / spots.length;
  const wall = along(HOME, middleDeg, wallDistanceFt(park, middleDeg));
  const [xs, ys] = [[...spots, wall].map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - driftFt / 2, Math.max(...xs) + driftFt / 2];
  const [near, far] = [Math.min(...ys) - APPROACH.beforeSpotsFt, Math.max(...ys)];
  const room = { x: MAP.width - 2 * MARGIN.x, y: MAP.height - MARGIN.top - MARGIN.bottom - APPROACH.height };
  const scale = Math.min(room.x / (right - left), room.y / (far - near));
  const depthScale = Math.min(scale * MAX_STRETCH, room.y / (far - near));
  const nearY = MARGIN.top + (room.y + (far - near) * depthScale) / 2;
  const approachScale = Math.min(depthScale, (MAP.height - MARGIN.bottom - nearY) / Math.max(1, near - wall.y));
  const project = ({ x, y }: Point): Point => ({
    x: Math.round(MAP.width / 2 + (x - (left + right) / 2) * scale),
    y: Math.round(nearY - (y - near) * (y < near ? approachScale : depthScale)),
  });
  return { scale, project };
}

function keptOnMap({ x, y }: Point): Point {
  const { marker } = MARGIN;
  return { x: clamp(x, marker, MAP.width - marker), y: clamp(y, marker, MAP.height - marker) };
}

function statusOf({ needs }: PreviewLeg): MapLeg['status'] {
  if (needs === null) return 'tooLong';
  return needs === 'perfect' ? 'perfect' : 'easy';
}

function verdictOf({ legs, points }: RoutePreview): RouteMap['verdict'] {
  const count = (status: MapLeg['status']): number => legs.filter((leg) => statusOf(leg) === status).length;
  const spots = sum(legs.map((leg) => leg.spots.length));
  if (count('tooLong') > 0) return { text: message('play.map.tooLong', { legs: count('tooLong') }), tone: 'bad' };
  if (points === 0) return { text: message('play.map.nothing'), tone: 'bad' };
  if (count('perfect') > 0)
    return { text: message('play.map.perfects', { spots, legs: count('perfect') }), tone: 'warn' };
  return { text: message('play.map.spots', { spots }), tone: 'plain' };
}

export function routeMapOf({ predicted: state, place: own, couch }: RenderState): RouteMap | null {
  const { routes, pitch, phase } = state;
  if (!routes?.spots.length || phase === 'draft' || phase === 'over') return null;
  const [park, rule, preview] = [parkOf(state.terms.park), spotRuleOf(state), previewRoute(state)];
  const { scale, project } = projectionOf(state);
  const large = phase === 'intro' || phase === 'set';
  const station = own === null || own === pitch.batter || phase === 'tally' ? null : stationOf(state, own);
  const landing = preview?.start ?? routes.shots.at(-1)?.to;
  const flown = routes.shots.slice(1).map(({ to, kind }, index): MapLeg => {
    const from = project(routes.shots[index]?.to ?? to);
    return { from, to: project(to), target: project(to), status: 'flown', ride: kind === 'ride' };
  });
  const coming = (preview?.legs ?? []).map((leg): MapLeg => {
    const [from, to, target] = [project(leg.from), project(leg.to), project(leg.target)];
    return { from, to, target, status: statusOf(leg), ride: leg.ride };
  });
  const drift = (rule.drift?.feet ?? 0) * scale;
  return {
    large,
    swinging: own !== null && !large && (phase === 'windup' ? pitch.batter : pitch.leg?.hitter) === own,
    wall: Array.from({ length: WALL_POINTS }, (_, index) => {
      const bearingDeg = lerp(-FOUL_LINE_DEG, FOUL_LINE_DEG, index / (WALL_POINTS - 1));
      return project(along(HOME, bearingDeg, wallDistanceFt(park, bearingDeg)));
    }),
    geysers: rule.geyserRange
      ? park.geysers.map((each) => ({ ...project(each), radius: GEYSER.radiusFt * scale }))
      : [],
    spots: spotsAt(state, state.frame).map(({ index, kind, lit, featured, ...now }) => {
      const dealtX = project(routes.spots[index] ?? now).x;
      return {
        ...project(now),
        kind,
        status: isFresh(state, index) ? 'fresh' : lit ? 'fired' : 'dark',
        featured,
        order: routes.pings.indexOf(index) + 1 || null,
        drift: drift > 0 ? [dealtX - drift, dealtX + drift] : null,
      };
    }),
    numbered: rule.numbered === true,
    crew: crewOf(state).map((place) => {
      return {
        ...keptOnMap(project(playerAt(state, place))),
        place,
        own: !couch && place === own,
        last: place === pitch.ping,
      };
    }),
    station: station && own !== null ? { ...keptOnMap(project(station.spot)), place: own } : null,
    landing: landing ? keptOnMap(project(landing)) : null,
    legs: [...flown, ...coming.filter(({ from, target }) => distance(from, target) > 0)],
    points: preview?.points ?? null,
    verdict: preview && verdictOf(preview),
  };
}

/** `routeMapOf` a few times a second, and at once when the phase, the plan or the ball's hitter changes. */
export function createRouteMapper(): (renderState: RenderState, nowMs: number) => RouteMap | null {
  let last = { key: '', atMs: -Infinity, map: null as RouteMap | null };
  return (renderState, nowMs) => {
    const { phase, pitch, routes } = renderState.predicted;
    const key = [renderState.runId, phase, pitch.serial, pitch.touches.length, pitch.leg?.hitter, routes?.pings].join();
    if (key !== last.key || nowMs - last.atMs >= REFRESH_MS) last = { key, atMs: nowMs, map: routeMapOf(renderState) };
    return last.map;
  };
}
