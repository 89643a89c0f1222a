import { distance } from '@shared/core/geometry';
import { stationOf } from '@shared/game/chain';
import { isLiningUp } from '@shared/game/relay';
import { freshSpotUnder } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';
import { spareTouches, wouldRide, yetToTouch } from '@shared/game/touches';
import { RELAY } from '@shared/game/tuning';
import { notReady } from '@shared/game/turns';
import { type Message, message } from '@shared/text/message';
import type { PromptAction } from '../../../input/prompts';
import { takerOf } from './next-relay';

/** One thing to do now, and the key that does it. */
export interface Hint {
  key: PromptAction | null;
  text: Message;
  /** It is this player's ball, or the others are waiting for them. */
  urgent?: boolean;
}

const PING: Hint = { key: 'pingSpot', text: message('play.hint.pingSpot') };
const READY: Hint = { key: 'swing', text: message('play.hint.readyUp'), urgent: true };
const BANK: Hint = { key: null, text: message('play.hint.bank') };

/** Where to stand, for someone whose ball it is not yet. */
function stationHint(state: GameState, place: number): Hint {
  const [player, station] = [playerAt(state, place), stationOf(state, place)];
  const there = station !== null && distance(player, station.spot) <= RELAY.nearEnoughFt;
  if (there && (station.planned || station.next)) return { key: null, text: message('play.hint.inPlace') };
  if (station?.next) return { key: 'move', text: message('play.hint.position') };
  if (!station?.planned) return { key: 'move', text: message('play.hint.anySpot') };
  const spot = freshSpotUnder(state, station.spot, state.frame);
  const text = spot ? message('play.hint.standIn', { spot: message(`spot.${spot.kind}`) }) : message('play.hint.mark');
  return { key: 'move', text };
}

function planningHints(state: GameState, place: number): Hint[] {
  const waitedFor = notReady(state).includes(place);
  if (place === state.pitch.batter)
    return [{ key: 'aim', text: message('play.hint.aimRoute') }, PING, ...(waitedFor ? [READY] : [])];
  const flag = message(playerAt(state, place).flag ? 'play.hint.moveFlag' : 'play.hint.flag');
  return [stationHint(state, place), PING, waitedFor ? READY : { key: 'swing', text: flag }];
}

function takerHints(state: GameState, place: number, chase: Hint[]): Hint[] {
  const liningUp = isLiningUp(state, place);
  if (wouldRide(state, place)) {
    const text = message(liningUp ? 'play.hint.ride' : 'play.hint.getUnder');
    return [{ key: liningUp ? 'swing' : 'move', text, urgent: true }, BANK];
  }
  const [first, ...others] = chase;
  if (first?.key !== 'move') return chase;
  if (state.routes?.shots.at(-1)?.kind === 'bobble') return [{ ...first, text: message('play.hint.save') }, ...others];
  return yetToTouch(state).includes(place) ? chase : [{ ...first, text: message('play.hint.goAgain') }, ...others];
}

function flightHints(state: GameState, place: number, usual: Hint[], chase: Hint[]): Hint[] {
  if (takerOf(state) === place) return takerHints(state, place, chase);
  const bobbled = state.routes?.shots.at(-1)?.kind === 'bobble' && state.pitch.touches.at(-1)?.place === place;
  if (bobbled) return [{ key: null, text: message('play.hint.bobbled') }];
  if (yetToTouch(state).includes(place)) return [stationHint(state, place)];
  const again: Hint[] = spareTouches(state, place) > 0 ? [{ key: null, text: message('play.hint.spareTouch') }] : [];
  if (stationOf(state, place) || again.length > 0) return [...again, stationHint(state, place)];
  return usual.filter(({ key }) => key === 'cheer');
}

/** The hints where there are hot spots. `usual` are those without them, and `chase` those of whoever has the ball coming. */
export function routeHints(state: GameState, place: number, usual: Hint[], chase: Hint[]): Hint[] {
  if (state.phase === 'intro' || state.phase === 'set') return planningHints(state, place);
  if (place === state.pitch.batter) return usual;
  return state.phase === 'flight' ? flightHints(state, place, usual, chase) : [stationHint(state, place)];
}
