import type { RenderState } from '@shared/bridge/view';
import { distance } from '@shared/core/geometry';
import { least } from '@shared/core/list';
import { reachFtOf } from '@shared/game/abilities';
import { DIFFICULTIES } from '@shared/game/content/difficulties';
import { isLiningUp } from '@shared/game/relay';
import { crewOf, mayStillHit } from '@shared/game/touches';
import { type GameState, playerAt } from '@shared/game/state';
import { RELAY } from '@shared/game/tuning';
import { message } from '@shared/text/message';
import { type Hint, routeHints } from './route-hints';

const CHEER: Hint = { key: 'cheer', text: message('play.hint.cheer') };
const SWING_ON_RING: Hint = { key: 'swing', text: message('play.hint.swingOnRing'), urgent: true };

function pingHint({ pitch: { ping } }: GameState): Hint {
  return {
    key: 'ping',
    text: ping === null ? message('play.hint.ping') : message('play.hint.pinged', { number: ping + 1 }),
  };
}

function batterHints(state: GameState): Hint[] {
  const { phase, inning, terms } = state;
  const alone = crewOf(state).length === 0;
  if (phase === 'flight') return alone ? [] : [...(mayStillHit(state).length > 1 ? [pingHint(state)] : []), CHEER];
  const ringed = inning.number <= DIFFICULTIES[terms.difficulty].timingRingInnings;
  const swing = ringed ? SWING_ON_RING : { ...SWING_ON_RING, text: message('play.hint.swingAtPlate') };
  if (phase === 'windup' || phase === 'pitch') return [swing];
  if (alone) return [{ ...swing, urgent: false }];
  return [
    { key: 'aim', text: message('play.hint.aim') },
    { ...swing, urgent: false },
  ];
}

function chaseHints(state: GameState, place: number): Hint[] {
  const { leg } = state.pitch;
  const waiting = mayStillHit(state);
  if (!leg || !waiting.includes(place)) return [CHEER];
  const feetAway = (other: number): number => distance(playerAt(state, other), leg.to);
  if ((leg.hitter ?? least(waiting, feetAway)) !== place) {
    const last = state.pitch.ping === place && waiting.length > 2;
    return [
      {
        key: 'move',
        text: last ? message('play.hint.goLast') : message('play.hint.chain', { feet: RELAY.feet.perfect }),
      },
    ];
  }
  return ballHints(state, place);
}

/** For whoever the ball in the air is coming to. */
function ballHints(state: GameState, place: number): Hint[] {
  const player = playerAt(state, place);
  if (isLiningUp(state, place)) return [SWING_ON_RING, { key: 'aimRelay', text: message('play.hint.aimRelay') }];
  if (distance(player, state.pitch.leg?.to ?? player) <= reachFtOf(player))
    return [{ ...SWING_ON_RING, urgent: false }];
  const dashes = player.dashesLeft;
  const chase: Hint = { key: 'move', text: message('play.hint.chase'), urgent: true };
  return dashes > 0 ? [chase, { key: 'dash', text: message('play.hint.dash', { dashes }) }] : [chase];
}

function usualHints(state: GameState, place: number): Hint[] {
  if (place === state.pitch.batter) return batterHints(state);
  if (state.phase === 'flight') return chaseHints(state, place);
  if (state.phase === 'pitch') return [{ key: null, text: message('play.hint.ready') }];
  return [
    { key: 'move', text: message('play.hint.position') },
    { key: 'swing', text: message(playerAt(state, place).flag ? 'play.hint.moveFlag' : 'play.hint.flag') },
  ];
}

/** What a newcomer should be doing in this phase and role. */
export function hintsFor({ predicted: state, place }: RenderState): Hint[] {
  if (place === null) return [{ key: null, text: message('play.hint.watching') }];
  if (['tally', 'over', 'draft'].includes(state.phase)) return [];
  const usual = usualHints(state, place);
  return state.routes?.spots.length ? routeHints(state, place, usual, ballHints(state, place)) : usual;
}
