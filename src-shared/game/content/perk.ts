import type { Boosts, Effect, OnTouch } from './effects';

export interface Perk {
  family: 'power' | 'rhythm' | 'relay' | 'field' | 'spot' | 'gold';
  /** A rare perk can be held once, and a common one twice. Each copy has the whole effect. */
  rare?: true;
  /** How much a computer player wants it. */
  appeal: number;
  boosts?: Partial<Boosts>;
  onTouch?: OnTouch;
  /** When the owner's flag pays. */
  onFlag?: Effect;
  /** The owner's relay also fires the perks of whoever touched the ball before. */
  echoes?: true;
  /** The owner does best with the last touch, so bots leave it to them. */
  wantsLast?: true;
}
