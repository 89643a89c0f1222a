import { along, bearing, lerp3, type Point3 } from '../core/geometry';
import { at } from '../core/list';
import { sinDeg } from '../core/trig';
import type { Park } from './content/parks';
import { type Delivery, DELIVERIES } from './content/pitchers';
import { fly } from './flight';
import type { Leg } from './state';
import { RELAY } from './tuning';
import { airWith } from './twists';

// The state holds only each leg's ends. This fills in the ball between them, for drawing at any moment.

const FLUTTERS = { across: 2.5, up: 3.5 };
/** A missed pitch stops this far behind the plate. */
const BACKSTOP_FT = 5;
const BALL_AT_REST_FT = 0.4;
const SETTLE = { dropFrames: 4, hopFrames: 34, hopFt: 6, hops: 3, rollFt: 16, rollFrames: 30 };

function arc(leg: Leg, share: number, heightFt: number): Point3 {
  const point = lerp3(leg.from, leg.to, share);
  return { ...point, z: point.z + 4 * heightFt * share * (1 - share) };
}

/** Break and flutter are nil at both ends, so every pitch arrives over the plate, on time. */
function pitched(leg: Leg, { arcFt, breakFt, wobbleFt }: Delivery, share: number): Point3 {
  const { x, y, z } = arc(leg, share, arcFt);
  const bow = 4 * share * (1 - share);
  const flutter = (cycles: number): number => bow * wobbleFt * sinDeg(360 * cycles * share);
  return { x: x + bow * breakFt * share + flutter(FLUTTERS.across), y, z: z + flutter(FLUTTERS.up) };
}

/** A ball that nobody hit drops, hops and rolls to a stop. */
function settle(leg: Leg, frames: number): Point3 {
  const rolled = (SETTLE.rollFt * frames) / (frames + SETTLE.rollFrames);
  const ground = along(leg.to, bearing(leg.from, leg.to), rolled);
  if (frames < SETTLE.dropFrames) {
    return { ...ground, z: Math.max(BALL_AT_REST_FT, leg.to.z * (1 - frames / SETTLE.dropFrames)) };
  }
  const hops = (frames - SETTLE.dropFrames) / SETTLE.hopFrames;
  const [hop, share] = [Math.floor(hops), hops % 1];
  const heightFt = hop < SETTLE.hops ? SETTLE.hopFt / ((hop + 1) * (hop + 1)) : 0;
  return { ...ground, z: BALL_AT_REST_FT + 4 * heightFt * share * (1 - share) };
}

/** The ball's position at any moment from the leg's start on. Build it once for each leg: it flies the whole path. */
export function ballAt(leg: Leg, park: Park): (moment: number) => Point3 {
  const path = leg.launch && fly(leg.launch, airWith(park, leg.launch.gustMph), park).path;
  return (moment) => {
    const frames = Math.max(0, moment - leg.start);
    const share = frames / (leg.arrival - leg.start);
    if (leg.delivery) return pitched(leg, DELIVERIES[leg.delivery], Math.min(share, 1 + BACKSTOP_FT / leg.from.y));
    if (share >= 1) return settle(leg, moment - leg.arrival);
    if (!path) return arc(leg, share, RELAY.apexFt);
    const flown = frames * (park.flightSpeed ?? 1);
    const index = Math.min(path.length - 2, Math.floor(flown));
    return lerp3(at(path, index), at(path, index + 1), flown - index);
  };
}
