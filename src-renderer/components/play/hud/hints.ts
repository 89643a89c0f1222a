import type { Picture } from '@shared/bridge/view';
import { distance } from '@shared/core/geometry';
import { least } from '@shared/core/list';
import { DIFFICULTIES } from '@shared/game/content/difficulties';
import { isLiningUp, mayStillHit } from '@shared/game/relay';
import { type GameState, playerAt } from '@shared/game/state';
import { CREW, RELAY } from '@shared/game/tuning';
import { type Message, message, type MessageCode } from '@shared/text/message';

/** One thing to do now, and the key that does it. */
export interface Hint {
  key: MessageCode | null;
  text: Message;
  /** It is this player's ball. */
  urgent?: boolean;
}

const CHEER: Hint = { key: 'play.key.cheer', text: message('play.hint.cheer') };
const SWING_ON_RING: Hint = { key: 'play.key.swing', text: message('play.hint.swingOnRing'), urgent: true };

function batterHints({ phase, inning, terms }: GameState): Hint[] {
  if (phase === 'flight') return [CHEER];
  const ringed = inning.number <= DIFFICULTIES[terms.difficulty].timingRingInnings;
  const swing = ringed ? SWING_ON_RING : { ...SWING_ON_RING, text: message('play.hint.swingAtPlate') };
  if (phase === 'windup' || phase === 'pitch') return [swing];
  return [
    { key: 'play.key.aim', text: message('play.hint.aim') },
    { ...swing, urgent: false },
  ];
}

function chaseHints(state: GameState, place: number): Hint[] {
  const { leg } = state.pitch;
  const waiting = mayStillHit(state);
  if (!leg || !waiting.includes(place)) return [CHEER];
  const feetAway = (other: number): number => distance(playerAt(state, other), leg.to);
  if ((leg.hitter ?? least(waiting, feetAway)) !== place) {
    return [{ key: 'play.key.move', text: message('play.hint.chain', { feet: RELAY.feet.perfect }) }];
  }
  if (isLiningUp(state, place)) return [SWING_ON_RING, { key: 'play.key.move', text: message('play.hint.aimRelay') }];
  if (feetAway(place) <= CREW.reachFt) return [{ ...SWING_ON_RING, urgent: false }];
  const dashes = playerAt(state, place).dashesLeft;
  const chase: Hint = { key: 'play.key.move', text: message('play.hint.chase'), urgent: true };
  return dashes > 0 ? [chase, { key: 'play.key.dash', text: message('play.hint.dash', { dashes }) }] : [chase];
}

/** What a newcomer should be doing in this phase and role. */
export function hintsFor({ predicted: state, place }: Picture): Hint[] {
  if (place === null) return [{ key: null, text: message('play.hint.watching') }];
  if (state.phase === 'tally' || state.phase === 'over') return [];
  if (place === state.pitch.batter) return batterHints(state);
  if (state.phase === 'flight') return chaseHints(state, place);
  if (state.phase === 'pitch') return [{ key: null, text: message('play.hint.ready') }];
  return [
    { key: 'play.key.move', text: message('play.hint.position') },
    { key: 'play.key.swing', text: message(playerAt(state, place).flag ? 'play.hint.moveFlag' : 'play.hint.flag') },
  ];
}
